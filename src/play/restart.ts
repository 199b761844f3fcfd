import { withPlaces, writePlaces } from "../board/board.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import { clockOf, type Moment, STOPPED_CLOCK, tick } from "./clock.ts";
import { followedAdvice } from "./coach.ts";
import type { Game } from "./game.ts";
import { clockAfter } from "./game.ts";
import { startAt } from "./position.ts";

/** In a class or from a signal, the clock and any help outlast a restart, or starting again would hide them. */
function isOneSitting({ assignment, startedAt }: Game): boolean {
  return assignment !== null || startedAt !== null;
}

/** Goes back to the start. The attempt that is given up is kept, so that Undo can bring it back. */
export function restart(game: Game, moment: Moment): Game {
  const { position, helped, firstAttempt, splits } = game;
  const { board, done, undone, moves, steps } = position;
  const onLevel = levelOf({ puzzle: game.puzzle, board: game.start }) !== undefined;
  const clock = game.actedAt === null ? clockOf(game) : clockAfter(game, moment);
  return {
    ...game,
    ...(isOneSitting(game) ? clock : STOPPED_CLOCK),
    position: startAt(game.start),
    restarts: game.restarts + (done ? 1 : 0),
    helped: helped && (!onLevel || isOneSitting(game)),
    splits: [],
    coaching: { par: game.coaching.par, followed: followedAdvice(game) },
    firstAttempt: firstAttempt && game.actedAt === null,
    // A second press, at the start already, must not wipe out what the first one kept.
    abandoned: done
      ? { places: writePlaces(board), done, undone, moves, steps, helped, firstAttempt, splits, clock }
      : game.abandoned,
  };
}

/** Brings back the attempt before the last restart. Its clock has run on meanwhile, as in any other pause. */
export function undoRestart(game: Game, moment: Moment): Game | undefined {
  if (!game.abandoned || game.position.done) return undefined;
  const { places, done, undone, moves, steps, helped, firstAttempt, splits, clock } = game.abandoned;
  return {
    ...game,
    ...(isOneSitting(game) ? clockAfter(game, moment) : tick(clock, moment)),
    splits,
    position: { board: withPlaces(game.start, places), done, undone, moves, steps, selected: null },
    restarts: game.restarts - 1,
    helped: helped || game.helped,
    coaching: { par: game.coaching.par, followed: game.coaching.followed },
    // Moves tried since the restart were practice.
    firstAttempt: firstAttempt && !game.position.undone,
    abandoned: null,
  };
}
