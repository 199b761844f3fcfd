import { partialGoal } from "../../board/goal.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import type { Solution } from "../../puzzles/solver.ts";
import { solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** The shortest way to win that can be found, or null if there is none. To an exercise's goal, it is the method's way. */
export async function findWay({ solver }: Services, setup: Setup, lastMoved?: number): Promise<Solution | null> {
  if (!partialGoal(setup.board)) return await solver.ask(solveJob(setup, lastMoved));
  const stages = await solver.ask(stagesJob(setup));
  if (stages.length === 0) return null;
  const text = setup.puzzle.joinMoves(stages.map((stage) => stage.text));
  return { text, length: stages.reduce((sum, { length }) => sum + length, 0), optimal: false };
}
