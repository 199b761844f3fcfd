import { partialGoal } from "../../board/goal.ts";
import type { Game } from "../../play/game.ts";
import type { Review } from "../../play/review.ts";
import { reviewJob, solveJob } from "../../solving/jobs.ts";
import { atMost } from "../../solving/wait.ts";
import type { Services } from "../services.ts";
import { unbeaten } from "./par.ts";

export interface ReviewedGame {
  game: Game;
  /** Null for an exercise, which is not measured against the whole puzzle. */
  review: Review | null | "pending";
}

/** How long a page waits, so as to arrive complete. A review that needs no search takes this long only in a crowd. */
const SEARCH_WAIT_MS = 300;
const LOOKUP_WAIT_MS = 3000;

/** Gives a game's review if it is ready, waiting briefly if `wait` is set. Otherwise work on it goes on. */
export async function review(services: Services, game: Game, wait: boolean): Promise<ReviewedGame> {
  if (partialGoal(game.setup.board)) return { game, review: null };
  const ready = peekReview(services, game);
  if (ready !== "pending" || !wait) return { game, review: ready };
  const job = reviewJob(game);
  await atMost(job.searches ? SEARCH_WAIT_MS : LOOKUP_WAIT_MS, services.solver.ask(job));
  return { game, review: peekReview(services, game) };
}

function peekReview({ solver }: Services, game: Game): Review | "pending" {
  const measured = solver.peek(reviewJob(game));
  if (!measured) return "pending";
  // Two searches may estimate differently, so the game's own par comes before the review's.
  const par = measured.exact ? null : (game.attempt.coaching.par ?? solver.peek(solveJob(game.setup)));
  if (par === undefined) return "pending";
  return { ...measured, par: par && par !== "unknown" ? unbeaten(game, par).length : undefined };
}
