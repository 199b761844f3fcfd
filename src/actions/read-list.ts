import { isWon } from "../board/goal.ts";
import { boardsOffered, excerpt, type Problem, type Result } from "../board/problem.ts";
import { LONGEST_TITLE } from "../classroom/class.ts";
import { inPlainForm, missingFrom } from "../classroom/list-words.ts";
import { type ListEntry, sizeIn } from "../classroom/puzzle-list.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { SIZED_PUZZLE } from "../puzzles/registry/puzzles.ts";
import { readPasted } from "./read-pasted.ts";
import type { ActionResult, RefusalFacts } from "./refusal.ts";
import type { Services } from "./services.ts";

/** What can be wrong with a puzzle that was understood. */
const PLAINLY_SAID: readonly Problem["code"][] = ["badSize", "badLength", "alreadySolved", "noSolution", "noWayToGoal"];

/** Reads each entry and gives it its name, or names the first line that is wrong. */
export async function readEntries<E extends ListEntry, T>(
  entries: readonly E[],
  read: (entry: E) => Promise<Result<T>>,
): Promise<ActionResult<(T & { name?: string })[]>> {
  if (entries.length === 0) return { problem: { code: "noPuzzles" } };
  // All at once, so that the solver shares its time among them.
  const results = await Promise.all(entries.map(read));
  const values: (T & { name?: string })[] = [];
  for (const [i, result] of results.entries()) {
    const { line, text, name } = entries[i];
    if (result.problem)
      return { problem: { code: "badLine", line, text: excerpt(text.trim()), cause: inWords(text, result.problem) } };
    if (name && [...name].length > LONGEST_TITLE) {
      const cause = { code: "longName", most: LONGEST_TITLE } as const;
      return { problem: { code: "badLine", line, text: excerpt(name), cause } };
    }
    values.push({ ...result.value, name });
  }
  return { value: values };
}

/** The board reader explains itself by notation, which is no answer to someone who wrote words. */
function inWords(text: string, problem: Problem): RefusalFacts["badLine"]["cause"] {
  const missing = missingFrom(text);
  if (missing) return { code: "whichPuzzle", missing };
  const isWords = !/[/\n]/.test(text.trim()) && /\p{Ll}{3}|\p{Script=Han}/u.test(text);
  const isUnread =
    problem.code === "badBoard" ||
    (isWords && !PLAINLY_SAID.includes(problem.code) && boardsOffered(problem).length === 0);
  return isUnread ? { code: "notAPuzzle" } : problem;
}

/** Reads a board, refusing one that is already solved or plainly impossible. Given a size, it deals a board. */
export async function readPlayable(services: Services, text: string): Promise<Result<Setup>> {
  const { value: setup, problem } = await readSetup(services, text);
  if (problem) return { problem };
  if (isWon(setup.board)) return { problem: { code: "alreadySolved" } };
  const impossible = setup.puzzle.impossibility(setup.board);
  return impossible ? { problem: impossible } : { value: setup };
}

async function readSetup(services: Services, text: string): Promise<Result<Setup>> {
  const sizeText = sizeIn(text);
  if (!sizeText) return await readPasted(services, inPlainForm(text) ?? text, readBoard);
  const size = SIZED_PUZZLE.deals.readSize(sizeText);
  if (size.problem) return size;
  return { value: { puzzle: SIZED_PUZZLE, board: SIZED_PUZZLE.deals.deal(size.value, services.random) } };
}
