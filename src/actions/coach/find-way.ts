import type { Goal } from "../../board/board.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import type { Solution } from "../../puzzles/solver.ts";
import { solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** A way to win: the shortest that can be found or, to an exercise's goal, the method's. Null if there is none. */
export async function findWay(
  { solver }: Services,
  setup: Setup,
  goal: Goal | null,
  lastMoved?: number,
): Promise<Solution | null> {
  if (!goal) return await solver.ask(solveJob(setup, lastMoved));
  const stages = await solver.ask(stagesJob(setup, { goal }));
  if (stages.length === 0) return null;
  const text = setup.puzzle.joinMoves(stages.map((stage) => stage.text));
  return { text, length: stages.reduce((sum, { length }) => sum + length, 0), optimal: false };
}
