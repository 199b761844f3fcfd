import { type Exercise, exerciseSetup } from "../../learning/courses.ts";
import { boardAt, type PastMove, replay } from "../../play/history.ts";
import { placeStages, type SolutionStage } from "../../play/solution-stages.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { ifFound, type Solution } from "../../puzzles/solver.ts";
import { stagesJob } from "../../solving/jobs.ts";
import { findWay } from "../coach/find-way.ts";
import type { Services } from "../services.ts";

/** The way from an exercise's start to its goal. */
export async function wayThrough(services: Services, exercise: Exercise): Promise<Solution> {
  const way = ifFound(await findWay(services, exerciseSetup(exercise)));
  if (!way) throw new Error(`The exercise ${exercise.id} has no solution.`);
  return way;
}

/** Shows how an exercise is solved. The demonstration is nobody's game, so watching it does not count as help. */
export async function demonstrate(
  { solver }: Services,
  exercise: Exercise,
): Promise<{ setup: Setup; moves: PastMove[]; stages: SolutionStage[] }> {
  const setup = exerciseSetup(exercise);
  const { puzzle, board } = setup;
  const stages = await solver.ask(stagesJob(setup));
  // Each stage is replayed by itself, so that its last slide and the next stage's first are not shown as one move.
  const moves: PastMove[] = [];
  for (const { text } of stages) moves.push(...replay(puzzle, boardAt(board, moves, moves.length), text));
  return { setup, moves, stages: placeStages(puzzle, moves, stages) };
}
