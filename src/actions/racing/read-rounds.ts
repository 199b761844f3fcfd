import type { Result } from "../../board/problem.ts";
import { lengthIn, listEntries, sizeIn } from "../../classroom/puzzle-list.ts";
import { FRESH_BOARDS } from "../../puzzles/registry/puzzles.ts";
import { noWayProblem } from "../../puzzles/solver.ts";
import { MOST_ROUNDS, type Round } from "../../racing/race.ts";
import { dealJob, solveJob } from "../../solving/jobs.ts";
import { readEntries, readPlayable } from "../read-list.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** A host's list: a round a line. */
export async function readRoundList(services: Services, list: string): Promise<ActionResult<Round[]>> {
  const entries = listEntries(list);
  if (entries.length > MOST_ROUNDS)
    return { problem: { code: "tooManyRounds", given: entries.length, most: MOST_ROUNDS } };
  return await readEntries(entries, ({ text }) => readRound(services, text));
}

export async function readRound(services: Services, text: string): Promise<Result<Round>> {
  const length = lengthIn(text);
  if (length !== undefined) return await dealOfLength(services, length);
  const { value: setup, problem } = await readPlayable(services, text);
  if (problem) return { problem };
  const { puzzle, board } = setup;
  // A race needs no par, so a board is searched only where nothing else tells whether it can be solved.
  if (puzzle.parUpFront && (await services.solver.ask(solveJob(setup))) === null)
    return { problem: noWayProblem(board, null) };
  return { value: { board: puzzle.writeBoard(board), fresh: sizeIn(text) } };
}

async function dealOfLength({ solver, random }: Services, length: number): Promise<Result<Round>> {
  const { like, least, most } = FRESH_BOARDS;
  const board = length >= least && length <= most && (await solver.ask(dealJob(like, length, random())));
  return board ? { value: { board, fresh: `${length} moves` } } : { problem: { code: "badLength", least, most } };
}
