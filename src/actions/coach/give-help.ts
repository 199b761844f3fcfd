import { giveHint, keptSolution, lastPiece, withPlan } from "../../play/coach.ts";
import type { Game } from "../../play/game.ts";
import type { Help } from "../../play/help.ts";
import { refused, type Turn } from "../../play/turn.ts";
import { distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { SolverBusy } from "../../solving/worker-queue.ts";
import type { Services } from "../services.ts";

/** Gives the help that a player asked for, and records that they had it. Par is always allowed. */
export async function giveHelp(services: Services, game: Game, help: Help, allowed: boolean): Promise<Turn> {
  if (help !== "par" && !game.won && !allowed) return refused(game, { code: "noHelp" });
  if (help === "review") {
    return { game: { ...game, helped: game.helped || !game.won }, report: { kind: "opened", page: help } };
  }
  try {
    return await (help === "par" ? tellPar(services, game) : showTheWay(services, game, help));
  } catch (error) {
    if (error instanceof SolverBusy) return refused(game, { code: "solverBusy" });
    throw error;
  }
}

async function tellPar({ solver }: Services, game: Game): Promise<Turn> {
  const found = game.coaching.par ?? (await solver.ask(solveJob({ puzzle: game.puzzle, board: game.start })));
  const par = found && distanceOf(found);
  return { game: { ...game, coaching: { ...game.coaching, par } }, report: { kind: "par", par } };
}

async function showTheWay({ solver }: Services, game: Game, help: "hint" | "solution"): Promise<Turn> {
  const here = { puzzle: game.puzzle, board: game.position.board };
  const solution = keptSolution(game) ?? (await solver.ask(solveJob(here, lastPiece(game))));
  if (!solution) return refused(game, { code: "noSolution" });
  if (help === "hint") return giveHint(game, solution);
  return { game: withPlan(game, solution), report: { kind: "opened", page: help } };
}
