import { type Exercise, exerciseSetup } from "../../learning/courses.ts";
import { type PastMove, replay } from "../../play/history.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import type { Solution } from "../../puzzles/solver.ts";
import { findWay } from "../coach/find-way.ts";
import type { Services } from "../services.ts";

/** The way from an exercise's start to its goal. */
export async function wayThrough(services: Services, exercise: Exercise): Promise<Solution> {
  const way = await findWay(services, exerciseSetup(exercise));
  if (!way) throw new Error(`The exercise ${exercise.id} has no solution.`);
  return way;
}

/** Shows how an exercise is solved. The demonstration is nobody's game, so watching it does not count as help. */
export async function demonstrate(
  services: Services,
  exercise: Exercise,
): Promise<{ setup: Setup; moves: PastMove[] }> {
  const setup = exerciseSetup(exercise);
  return { setup, moves: replay(setup.puzzle, setup.board, (await wayThrough(services, exercise)).text) };
}
