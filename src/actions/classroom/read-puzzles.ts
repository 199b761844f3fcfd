import { excerpt, type Result } from "../../board/problem.ts";
import { LONGEST_TITLE } from "../../classroom/class.ts";
import type { ListEntry } from "../../classroom/puzzle-list.ts";
import { listEntries, sizeIn } from "../../classroom/puzzle-list.ts";
import { MOST_PUZZLES, type NewPuzzle } from "../../classroom/sets.ts";
import type { Exercise } from "../../learning/courses.ts";
import { exercisesNamed } from "../../learning/lesson-names.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { readBoard } from "../../puzzles/reading/reader.ts";
import { SIZED_PUZZLE } from "../../puzzles/registry/puzzles.ts";
import { distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { wayThrough } from "../learning/demonstrate.ts";
import { readPasted } from "../read-pasted.ts";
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
  if (entries.length === 0) return { problem: { code: "noPuzzles" } };
  if (entries.length > MOST_PUZZLES)
    return { problem: { code: "tooManyPuzzles", given: entries.length, most: MOST_PUZZLES } };

  // All at once, so that the solver shares its time among them.
  const results = await Promise.all(
    entries.map(({ text, exercise }) =>
      exercise ? readExercise(services, exercise) : readPuzzle(services, text, known),
    ),
  );
  const puzzles: NewPuzzle[] = [];
  for (const [i, { value, problem }] of results.entries()) {
    const { line, text, name } = entries[i];
    if (problem) return { problem: { code: "badLine", line, text: excerpt(text.trim()), cause: problem } };
    if (name && [...name].length > LONGEST_TITLE) {
      const cause = { code: "longName", most: LONGEST_TITLE } as const;
      return { problem: { code: "badLine", line, text: excerpt(name), cause } };
    }
    puzzles.push({ ...value, name });
  }
  return { value: puzzles };
}

async function readExercise(services: Services, exercise: Exercise): Promise<Result<NewPuzzle>> {
  const par = distanceOf(await wayThrough(services, exercise));
  return { value: { board: exercise.board, par, exercise: exercise.id } };
}

async function readPuzzle(services: Services, text: string, known: readonly NewPuzzle[]): Promise<Result<NewPuzzle>> {
  const { value: setup, problem } = await readSetup(services, text);
  if (problem) return { problem };
  const { puzzle, board } = setup;
  const canonical = puzzle.writeBoard(board);
  const par = known.find((each) => each.board === canonical && !each.exercise)?.par;
  if (par) return { value: { board: canonical, par } };
  if (puzzle.isWon(board)) return { problem: { code: "alreadySolved" } };
  const impossible = puzzle.impossibility(board);
  if (impossible) return { problem: impossible };
  const solution = await services.solver.ask(solveJob(setup));
  if (!solution) return { problem: { code: "noSolution" } };
  return { value: { board: canonical, par: distanceOf(solution) } };
}

/** A size is dealt once. */
async function readSetup(services: Services, text: string): Promise<Result<Setup>> {
  const sizeText = sizeIn(text);
  if (!sizeText) return await readPasted(services, text, readBoard);
  const size = SIZED_PUZZLE.deals.readSize(sizeText);
  if (size.problem) return size;
  return { value: { puzzle: SIZED_PUZZLE, board: SIZED_PUZZLE.deals.deal(size.value, services.random) } };
}
