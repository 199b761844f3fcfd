import { withPlaces, writePlaces } from "../board/board.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import { type Moment, STOPPED_CLOCK, tick } from "./clock.ts";
import { followedAdvice } from "./coach.ts";
import { type Game, withAttempt } from "./game.ts";
import { policyOf } from "./occasion.ts";
import { startAt } from "./position.ts";

/** Goes back to the start. What is given up is kept, so that Undo can bring it back. */
export function restart(game: Game, moment: Moment): Game {
  const { setup, attempt } = game;
  const { position, helped, firstAttempt, splits } = attempt;
  const { board, done, undone, moves, steps } = position;
  const { restartClears, clock: timing } = policyOf(game);
  const hasBegun = attempt.clock.actedAt !== null;
  const clock = hasBegun ? tick(attempt.clock, moment, timing) : attempt.clock;
  return withAttempt(game, {
    position: startAt(setup.board),
    clock: restartClears === "nothing" ? clock : STOPPED_CLOCK,
    restarts: attempt.restarts + (done ? 1 : 0),
    helped: helped && !(restartClears === "help and clock" && levelOf(setup)),
    splits: [],
    coaching: { par: attempt.coaching.par, followed: followedAdvice(game) },
    firstAttempt: firstAttempt && !hasBegun,
    // A second press, at the start already, must not wipe out what the first one kept.
    abandoned: done
      ? { places: writePlaces(board), done, undone, moves, steps, helped, firstAttempt, splits, clock }
      : attempt.abandoned,
  });
}

/** Brings back what the last restart gave up. Its clock has run on meanwhile, as in any other pause. */
export function undoRestart(game: Game, moment: Moment): Game | undefined {
  const { setup, attempt } = game;
  if (!attempt.abandoned || attempt.position.done) return undefined;
  const { places, done, undone, moves, steps, helped, firstAttempt, splits, clock } = attempt.abandoned;
  const { restartClears, clock: timing } = policyOf(game);
  return withAttempt(game, {
    position: { board: withPlaces(setup.board, places), done, undone, moves, steps, selected: null },
    clock: tick(restartClears === "nothing" ? attempt.clock : clock, moment, timing),
    restarts: attempt.restarts - 1,
    helped: helped || attempt.helped,
    splits,
    coaching: { par: attempt.coaching.par, followed: attempt.coaching.followed },
    // Moves that were tried after the restart were practice, so this is no longer a first attempt.
    firstAttempt: firstAttempt && !attempt.position.undone,
    abandoned: null,
  });
}
