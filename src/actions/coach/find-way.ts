import { partialGoal } from "../../board/goal.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import type { Solution } from "../../puzzles/solver.ts";
import { solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** Finds the shortest solution it can: null if there is none, or "unknown". An exercise is solved by the taught method. */
export async function findWay(
  { solver }: Services,
  setup: Setup,
  lastMoved?: number,
): Promise<Solution | "unknown" | null> {
  if (!partialGoal(setup.board)) return await solver.ask(solveJob(setup, lastMoved));
  const stages = await solver.ask(stagesJob(setup));
  if (stages.length === 0) return null;
  const text = setup.puzzle.joinMoves(stages.map((stage) => stage.text));
  return { text, length: stages.reduce((sum, { length }) => sum + length, 0), optimal: false };
}
