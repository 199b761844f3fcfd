import { advisedMoves, restOfPlan } from "../../play/coach.ts";
import type { Game } from "../../play/game.ts";
import { type PastMove, replay, withBoards } from "../../play/history.ts";
import type { Review } from "../../play/review.ts";
import { placeStages, type SolutionStage } from "../../play/solution-stages.ts";
import { cutJob, reviewJob, solveJob } from "../../solving/jobs.ts";
import { helpAllowed, type OpenGame } from "../games/open-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { unbeaten } from "./par.ts";

/** Looking never marks a game as helped, so help that has not been asked for in a turn is only offered. */
type Offered<T> = ActionResult<{ kind: "offer" } | ({ kind: "shown" } & T)>;

export interface ReviewedGame {
  game: Game;
  moves: PastMove[];
  /** Null for an exercise, which is not measured against the whole puzzle. */
  review: Review | null;
}

export async function openSolution(
  { solver }: Services,
  open: OpenGame,
): Promise<Offered<{ game: Game; moves: PastMove[]; stages: SolutionStage[] }>> {
  const { game } = open.saved;
  if (!open.owned) return { problem: { code: "ownerOnly" } };
  if (game.won) return { problem: { code: "alreadyWon" } };
  if (open.contest) return { problem: { code: open.contest.secret ? "roundUnderWay" : "timeUp" } };
  if (!helpAllowed(open)) return { problem: { code: "noHelp" } };
  const steps = restOfPlan(game);
  if (!steps) return { value: { kind: "offer" } };
  const {
    puzzle,
    position: { board },
  } = game;
  const moves = withBoards(puzzle, board, steps);
  const text = puzzle.joinMoves(moves.map((move) => puzzle.writeMove(move.before, move.steps)));
  // An exercise is one stage already.
  const stages = game.goal ? [] : await solver.ask(cutJob({ puzzle, board }, text));
  return { value: { kind: "shown", game, moves, stages: placeStages(moves, stages) } };
}

export async function openReview(services: Services, open: OpenGame): Promise<Offered<ReviewedGame>> {
  const { game } = open.saved;
  if (open.contest?.secret) return { problem: { code: "roundUnderWay" } };
  if (!game.won && !open.contest) {
    if (!open.owned) return { problem: { code: "afterTheWin" } };
    if (!helpAllowed(open)) return { problem: { code: "noHelp" } };
    if (!game.helped) return { value: { kind: "offer" } };
  }
  return { value: { kind: "shown", ...(await review(services, game)) } };
}

/** A frozen link has no owner to mark as helped, so only a win can be reviewed. */
export async function reviewFrozenGame(services: Services, game: Game): Promise<ActionResult<ReviewedGame>> {
  return game.won ? { value: await review(services, game) } : { problem: { code: "afterTheWin" } };
}

export async function review({ solver }: Services, game: Game): Promise<ReviewedGame> {
  const moves = replay(game.puzzle, game.start, game.position.done);
  if (game.goal) return { game, moves, review: null };
  const measured = { ...(await solver.ask(reviewJob(game))), advised: advisedMoves(game, moves) };
  if (measured.exact) return { game, moves, review: measured };
  // Two searches may estimate differently, so the game's own par comes before the review's.
  const par = game.coaching.par ?? (await solver.ask(solveJob({ puzzle: game.puzzle, board: game.start })));
  return { game, moves, review: { ...measured, par: par ? unbeaten(game, par).length : undefined } };
}
