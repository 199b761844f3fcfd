import { helpAllowed } from "../../views/shared/visit.ts";
import { giveHint, type Help, keptSolution, lastPiece, withPlan } from "../play/coach.ts";
import type { Game } from "../play/game.ts";
import { refused, type Turn } from "../play/turn.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import type { Par } from "../puzzles/solver.ts";
import { distanceOf } from "../puzzles/solver.ts";
import { solveJob } from "../solving/jobs.ts";
import { SolverBusy } from "../solving/worker-queue.ts";
import type { Ctx } from "../web/context.ts";

/** Gives the help that a player asked for, and records that they had it. */
export async function consult(c: Ctx, game: Game, help: Help): Promise<Turn> {
  const { solver } = c.get("services");
  const { puzzle, start, position } = game;
  if (help !== "par" && !game.won && !helpAllowed(c.get("visit"))) return refused(game, { code: "noHelp" });
  if (help === "review")
    return { game: { ...game, helped: game.helped || !game.won }, outcome: { kind: "opened", page: help } };
  try {
    if (help === "par") {
      const found = game.coaching.par ?? (await solver.ask(solveJob({ puzzle, board: start })));
      const par = found && distanceOf(found);
      return { game: { ...game, coaching: { ...game.coaching, par } }, outcome: { kind: "par", par } };
    }
    const solution =
      keptSolution(game) ?? (await solver.ask(solveJob({ puzzle, board: position.board }, lastPiece(game))));
    if (!solution) return refused(game, { code: "noSolution" });
    if (help === "solution") return { game: withPlan(game, solution), outcome: { kind: "opened", page: help } };
    return giveHint(game, solution);
  } catch (error) {
    if (error instanceof SolverBusy) return refused(game, { code: "solverBusy" });
    throw error;
  }
}

/** A board's par, without waiting for it. */
export function peekPar(c: Ctx, setup: Setup): Par | "pending" {
  const listed = levelOf(setup)?.par;
  if (listed !== undefined) return { length: listed, optimal: true };
  if (setup.puzzle.impossibility(setup.board)) return null;
  const found = c.get("services").solver.peek(solveJob(setup));
  return found === undefined ? "pending" : found;
}

/** The par that a game's page shows; undefined while it is still to be asked for. */
export function shownPar(c: Ctx, { puzzle, start, won, position, coaching }: Game): Par | "pending" | undefined {
  if (coaching.par === undefined && !puzzle.parUpFront && !won) return undefined;
  const par = coaching.par ?? peekPar(c, { puzzle, board: start });
  // The player may have beaten an estimate.
  return won && par && par !== "pending" ? { ...par, length: Math.min(par.length, position[puzzle.parUnit]) } : par;
}
