import { partialGoal } from "../../board/goal.ts";
import { countOf, type Game } from "../../play/game.ts";
import { challengeTaken } from "../../play/occasion.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { levelOf } from "../../puzzles/registry/levels.ts";
import { type Distance, ifFound, type Par } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import type { OpenGame } from "../games/open-game.ts";
import type { Services } from "../services.ts";

/** A board's par, without waiting for it. */
export function peekPar({ solver }: Services, setup: Setup): Par | "pending" {
  const listed = levelOf(setup)?.par;
  if (listed !== undefined) return { length: listed, optimal: true };
  if (setup.puzzle.impossibility(setup.board)) return null;
  const found = solver.peek(solveJob(setup));
  return found === undefined ? "pending" : found;
}

/** The par that a game's page shows; undefined while it is still to be asked for. */
export function shownPar(services: Services, { saved, contest }: OpenGame): Par | "pending" | undefined {
  const { setup, occasion, attempt } = saved.game;
  // An exercise is not scored.
  if (partialGoal(setup.board) || contest?.secret) return undefined;
  // A challenge needs par from the start, to say whether it can be beaten.
  if (attempt.coaching.par === undefined && !setup.puzzle.parUpFront && !attempt.won && !challengeTaken(occasion))
    return undefined;
  const par = attempt.coaching.par ?? peekPar(services, setup);
  const found = ifFound(par);
  return found ? unbeaten(saved.game, found) : par;
}

/** Returns par, lowered to the winner's count if they did better than an estimated par. */
export function unbeaten(game: Game, par: Distance): Distance {
  return game.attempt.won ? { ...par, length: Math.min(par.length, countOf(game)) } : par;
}
