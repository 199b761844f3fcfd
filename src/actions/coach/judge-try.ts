import { advance, type Step } from "../../board/board.ts";
import { lengthOf } from "../../play/history.ts";
import { goesFurther, type Verdict } from "../../play/practice.ts";
import { possibleMoves } from "../../puzzles/moves.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { ifFound, PROVABLE_CELLS } from "../../puzzles/solver.ts";
import { measureJob, solveJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** Keys move a piece one cell at a time, so the beginning of a right move is not yet wrong. */
export async function judgeTry(services: Services, setup: Setup, steps: Step[], byMethod: boolean): Promise<Verdict> {
  if (await isRight(services, setup, steps, byMethod)) return "right";
  for (const move of possibleMoves(setup.puzzle, setup.board)) {
    if (goesFurther(move, steps) && (await isRight(services, setup, move, byMethod))) return "partial";
  }
  return "wrong";
}

/** A move is right if it loses nothing by the method, or lies on a way that is proved shortest. */
async function isRight({ solver }: Services, setup: Setup, steps: Step[], byMethod: boolean): Promise<boolean> {
  const { puzzle, board } = setup;
  if (byMethod) {
    if ((await solver.ask(measureJob(setup, steps)))?.costs[0] === 0) return true;
    if (board.width * board.height > PROVABLE_CELLS) return false;
  }
  const here = ifFound(await solver.ask(solveJob(setup)));
  const next = ifFound(await solver.ask(solveJob({ puzzle, board: advance(board, steps) })));
  return !!here && !!next && next.length + lengthOf(puzzle, { before: board, steps }) <= here.length;
}
