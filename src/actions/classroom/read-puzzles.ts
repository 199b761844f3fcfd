import { excerpt, type Result } from "../../board/problem.ts";
import type { ClassPuzzle } from "../../classroom/sets.ts";
import { MOST_PUZZLES } from "../../classroom/sets.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { readBoard } from "../../puzzles/reading/reader.ts";
import { isBlank, tidy } from "../../puzzles/reading/typed-rows.ts";
import { SIZED_PUZZLE } from "../../puzzles/registry/puzzles.ts";
import { distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { readPasted } from "../read-pasted.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** A teacher's list: typed lines, then ticked ones. */
export async function readPuzzles(
  services: Services,
  typed: string,
  picks: readonly string[],
): Promise<ActionResult<ClassPuzzle[]>> {
  const lines = [...[...tidy(typed).split("\n"), ...picks].entries()].filter(([, text]) => !isBlank(text));
  if (lines.length === 0) return { problem: { code: "noPuzzles" } };
  if (lines.length > MOST_PUZZLES)
    return { problem: { code: "tooManyPuzzles", given: lines.length, most: MOST_PUZZLES } };

  // All at once, so that the solver shares its time among them.
  const results = await Promise.all(lines.map(([, text]) => readPuzzle(services, text)));
  const puzzles: ClassPuzzle[] = [];
  for (const [i, { value, problem }] of results.entries()) {
    const [index, text] = lines[i];
    if (problem) return { problem: { code: "badLine", line: index + 1, text: excerpt(text.trim()), cause: problem } };
    puzzles.push({ ...value, slot: i });
  }
  return { value: puzzles };
}

async function readPuzzle(services: Services, text: string): Promise<Result<Omit<ClassPuzzle, "slot">>> {
  const { value: setup, problem } = await readSetup(services, text);
  if (problem) return { problem };
  const { puzzle, board } = setup;
  if (puzzle.isWon(board)) return { problem: { code: "alreadySolved" } };
  const impossible = puzzle.impossibility(board);
  if (impossible) return { problem: impossible };
  const solution = await services.solver.ask(solveJob(setup));
  if (!solution) return { problem: { code: "noSolution" } };
  return { value: { board: puzzle.writeBoard(board), par: distanceOf(solution) } };
}

/** A size, alone or at the end of its menu's link, is dealt once. */
async function readSetup(services: Services, text: string): Promise<Result<Setup>> {
  const sizeText = /^\s*(?:\S*\/[a-z]+\/)?(\d+\s*[x×*]\s*\d+)\s*$/i.exec(text)?.[1];
  if (!sizeText) return await readPasted(services, text, readBoard);
  const size = SIZED_PUZZLE.deals.readSize(sizeText);
  if (size.problem) return size;
  return { value: { puzzle: SIZED_PUZZLE, board: SIZED_PUZZLE.deals.deal(size.value, services.random) } };
}
