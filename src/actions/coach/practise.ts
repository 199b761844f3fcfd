import type { Step } from "../../board/board.ts";
import { arrivalOf, STOPPED_CLOCK } from "../../play/clock.ts";
import { type Game, newGame, withAttempt, withCoaching } from "../../play/game.ts";
import { givesMoves } from "../../play/help.ts";
import { type PastMove, pastMoves } from "../../play/history.ts";
import { perform, startAt } from "../../play/position.ts";
import { type Drill, holding, positionsToPractise, type Try } from "../../play/practice.ts";
import { costs, firstMove, type Review } from "../../play/review.ts";
import { setStage } from "../../play/teach.ts";
import { focusAfterTurn, type Input, judge } from "../../play/turn.ts";
import { ifFound } from "../../puzzles/solver.ts";
import { solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";
import { judgeTry } from "./judge-try.ts";

/** Finds the next costly move from `from` on, and plays the player's new try at it. Undefined if none is left. */
export async function practise(
  services: Services,
  { game, moves, review }: { game: Game; moves: PastMove[]; review: Review | null },
  { from, tried, inputs }: { from: number; tried: Try; inputs: readonly Input[] },
): Promise<Drill | undefined> {
  const { puzzle } = game.setup;
  const [at, ...later] = review ? positionsToPractise(costs(puzzle, moves, review), from) : [];
  if (at === undefined) return undefined;
  const setup = { puzzle, board: moves[at].before };
  const [stage] = review?.method ? await services.solver.ask(stagesJob(setup, { most: 1 })) : [];
  const fresh = newGame(setup, { kind: "own" });
  let drill: Drill = {
    at,
    played: moves[at],
    later,
    game: stage ? setStage(fresh, stage).game : fresh,
    byMethod: !!stage,
    solved: false,
    shown: false,
    outcome: { kind: "asked" },
  };
  if (at !== from) return drill;

  if (tried.show) drill = await showAnswer(services, drill);
  if (tried.move) drill = await apply(services, drill, { field: "move", value: tried.move });
  drill = { ...drill, game: holding(drill.game, tried.held), focus: undefined };
  for (const input of inputs) {
    drill = await apply(services, drill, input);
    // The inputs that follow were made on a board that has now slid back, or is done with.
    if (["wrong", "right", "invalid"].includes(drill.outcome.kind)) break;
  }
  return drill;
}

async function apply(services: Services, drill: Drill, input: Input): Promise<Drill> {
  const moment = arrivalOf(STOPPED_CLOCK, services.clock(), undefined, []);
  const judged = judge(drill.game, input, moment, services.vocabulary);
  if (judged.kind === "invalid") return { ...drill, outcome: judged, focus: "command" };
  const onlyAsks = judged.kind === "played" && judged.turn.game === drill.game;
  if (drill.solved && !onlyAsks) return { ...drill, outcome: { kind: "right", steps: pastMoves(drill.game)[0].steps } };
  if (judged.kind === "needs-help") {
    return givesMoves(judged.help) ? await showAnswer(services, drill) : { ...drill, outcome: { kind: "asked" } };
  }

  const { game, report } = judged.turn;
  const focus = focusAfterTurn(input, judged.turn);
  const [first, second] = pastMoves(game);
  if (!first || game.attempt.position.done === drill.game.attempt.position.done)
    return { ...drill, game, outcome: { kind: "reported", report }, focus };
  const found = await judgeTry(services, game.setup, first.steps, drill.byMethod);
  const kind = found === "partial" && second ? "wrong" : found;
  return {
    ...drill,
    game: afterOnly(drill.game, kind === "wrong" ? [] : first.steps),
    solved: kind === "right",
    outcome: { kind, steps: first.steps },
    focus: kind === "wrong" && input.field === "cell" ? `cell-${input.value}` : focus,
  };
}

async function showAnswer({ solver }: Services, drill: Drill): Promise<Drill> {
  const { setup, attempt } = drill.game;
  const way = attempt.coaching.stage ?? ifFound(await solver.ask(solveJob(setup)));
  if (!way) return drill;
  const steps = firstMove(setup.puzzle, setup.board, way.text);
  const hint = { move: setup.puzzle.writeMove(setup.board, steps) };
  const game = withCoaching(afterOnly(drill.game, []), { hint });
  return { ...drill, game, shown: true, outcome: { kind: "shown", steps }, focus: "show" };
}

/** The try with only these steps made. The answer's marks belong to the start, and so stay only there. */
function afterOnly(game: Game, steps: Step[]): Game {
  const start = startAt(game.setup.board);
  if (steps.length === 0) return withAttempt(game, { position: start });
  const { position } = perform(game.setup.puzzle, start, steps);
  return withCoaching(withAttempt(game, { position }), { hint: undefined });
}
