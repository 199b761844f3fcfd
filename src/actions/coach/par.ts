import type { Game } from "../../play/game.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { levelOf } from "../../puzzles/registry/levels.ts";
import type { Distance, Par } from "../../puzzles/solver.ts";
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
  const { puzzle, start, won, coaching, goal, challenge } = saved.game;
  // An exercise is not scored.
  if (goal || contest?.secret) return undefined;
  // A challenge needs par from the start, to say whether it can be beaten.
  if (coaching.par === undefined && !puzzle.parUpFront && !won && !challenge) return undefined;
  const par = coaching.par ?? peekPar(services, { puzzle, board: start });
  return par && par !== "pending" ? unbeaten(saved.game, par) : par;
}

/** Par, or the winner's own count where that has beaten an estimate. */
export function unbeaten({ puzzle, won, position }: Game, par: Distance): Distance {
  return won ? { ...par, length: Math.min(par.length, position[puzzle.parUnit]) } : par;
}
