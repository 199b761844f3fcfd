import type { Result } from "../../board/problem.ts";
import { type ListEntry, listEntries } from "../../classroom/puzzle-list.ts";
import { MOST_PUZZLES, type NewPuzzle } from "../../classroom/sets.ts";
import type { Exercise } from "../../learning/courses.ts";
import { exercisesNamed } from "../../learning/lesson-names.ts";
import { distanceOf, noWayProblem } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { wayThrough } from "../learning/demonstrate.ts";
import { readEntries, readPlayable } from "../read-list.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** A teacher's list, in its order, with each lesson as its exercises. A board among `known` is not solved again. */
export async function readPuzzles(
  services: Services,
  list: string,
  known: readonly NewPuzzle[] = [],
): Promise<ActionResult<NewPuzzle[]>> {
  const entries = listEntries(list).flatMap((entry): (ListEntry & { exercise?: Exercise })[] => {
    return exercisesNamed(entry.text)?.map((exercise) => ({ ...entry, exercise })) ?? [entry];
  });
  if (entries.length > MOST_PUZZLES)
    return { problem: { code: "tooManyPuzzles", given: entries.length, most: MOST_PUZZLES } };
  return await readEntries(entries, ({ text, exercise }) =>
    exercise ? readExercise(services, exercise) : readPuzzle(services, text, known),
  );
}

async function readExercise(services: Services, exercise: Exercise): Promise<Result<NewPuzzle>> {
  const par = distanceOf(await wayThrough(services, exercise));
  return { value: { board: exercise.board, par, exercise: exercise.id } };
}

async function readPuzzle(services: Services, text: string, known: readonly NewPuzzle[]): Promise<Result<NewPuzzle>> {
  const { value: setup, problem } = await readPlayable(services, text);
  if (problem) return { problem };
  const { puzzle, board } = setup;
  const canonical = puzzle.writeBoard(board);
  const same = known.find((each) => each.board === canonical && !each.exercise);
  if (same) return { value: { board: canonical, par: same.par } };
  const solution = await services.solver.ask(solveJob(setup));
  if (!solution) return { problem: noWayProblem(board, solution) };
  return { value: { board: canonical, par: solution === "unknown" ? undefined : distanceOf(solution) } };
}
