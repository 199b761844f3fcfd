import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { boardsOffered } from "../board/problem.ts";
import { CATALOGUES, explain } from "../i18n/languages.ts";
import { intoMoves, replayMoves, writeMoves } from "../puzzles/moves.ts";
import type { Setup, Unit } from "../puzzles/puzzle.ts";
import { BoardList, type Listed } from "../puzzles/reading/board-list.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { createPuzzleSolvers, type PuzzleSolvers } from "../puzzles/registry/solvers.ts";
import { ifFound, PROVABLE_CELLS, thinkingTime } from "../puzzles/solver.ts";
import { dataDirOf } from "../server/config.ts";
import { tableCacheIn } from "../solving/table-cache.ts";
import { UsageError } from "./usage.ts";

export interface SolveFlags {
  metric?: string;
  goal?: string;
  "budget-ms"?: string;
  json?: boolean;
}

interface Report {
  board: string;
  /** Null where the search gave up with no solution. */
  solvable: boolean | null;
  optimal: boolean;
  moves: number | null;
  steps: number | null;
  solution: string | null;
  ms: number;
}

/** Boards small enough to be proved get more time here than on the site, where a player is waiting. */
const PROOF_BUDGET_MS = 30_000;
/** This keeps the whole process within 250 MB. */
const MOST_SEARCH_BYTES = 135_000_000;
/** How long a board that could be followed by its goal waits for the next line. */
const GOAL_WAIT_MS = 100;

/** Solves one board, or each on standard input, and gives the exit status. */
export async function solve(board: string | undefined, flags: SolveFlags): Promise<number> {
  const { metric = "moves", goal = "gap-last", "budget-ms": budget, json } = flags;
  if (metric !== "moves" && metric !== "steps")
    throw new UsageError(`--metric must be moves or steps, not "${metric}".`);
  if (goal !== "gap-last" && goal !== "gap-first")
    throw new UsageError(`--goal must be gap-last or gap-first, not "${goal}".`);
  if (budget !== undefined && !/^\d+$/.test(budget))
    throw new UsageError(`--budget-ms must be a whole number, not "${budget}".`);
  if (board === undefined && process.stdin.isTTY)
    console.error("Type one board a line, or a grid and an empty line, and end with Ctrl-D.");
  // A reader such as `head` may stop listening before we stop answering.
  process.stdout.on("error", () => process.exit(0));

  const solvers = createPuzzleSolvers(tableCacheIn(dataDirOf(process.env)), () => performance.now());
  const progress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let status = 0;
  for await (const { line, text } of board === undefined ? boardsOnInput() : [{ line: 1, text: board }]) {
    const { value: setup, problem } = readBoard(text);
    if (problem) {
      status = 2;
      const boards = boardsOffered(problem);
      const error = [explain(CATALOGUES.en, problem), ...boards].join("\n  ");
      if (json) console.log(JSON.stringify(boards.length > 0 ? { error, boards } : { error }));
      else console.error(board === undefined ? `Line ${line}: ${error}` : error);
      continue;
    }
    progress(`Solving line ${line}…`);
    const unit = setup.puzzle.parUnit === "steps" ? "steps" : metric;
    const search = (each: Setup) => solveOne(solvers, each, unit, budget === undefined ? undefined : +budget);
    const report = goal === "gap-first" ? forGapFirst(setup, search) : search(setup);
    progress("");
    console.log(json ? JSON.stringify(report) : readable(setup, report, unit, goal));
  }
  return status;
}

async function* boardsOnInput(): AsyncGenerator<Listed> {
  const boards = new BoardList();
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
  for (;;) {
    const next = lines.next();
    // A program that sends one board and waits must get its answer.
    if ((await Promise.race([next, sleep(GOAL_WAIT_MS, "silence", { ref: false })])) === "silence")
      yield* boards.pause();
    const { done, value: line } = await next;
    if (done) break;
    yield* boards.add(line);
  }
  yield* boards.end();
}

/** Solves for the gap-first goal: rotates and renumbers the board, solves that, and rotates the moves back. */
function forGapFirst({ puzzle, board }: Setup, search: (setup: Setup) => Report): Report {
  const { fromGapFirst, oppositeMoves } = puzzle;
  if (!fromGapFirst || !oppositeMoves) return search({ puzzle, board });
  const report = search({ puzzle, board: fromGapFirst(board) });
  const solution = report.solution && puzzle.joinMoves(oppositeMoves(puzzle.splitMoves(report.solution).value ?? []));
  return { ...report, board: puzzle.writeBoard(board), solution };
}

function otherGoalAdvice({ puzzle, board }: Setup, goal: string): string {
  const other = goal === "gap-first" ? board : puzzle.fromGapFirst?.(board);
  if (!other || !puzzle.fromGapFirst || puzzle.impossibility(other)) return "";
  const [asked, advised] = goal === "gap-first" ? ["first", "last"] : ["last", "first"];
  return ` That is for the goal with the gap ${asked}: it has one with --goal gap-${advised}.`;
}

function solveOne(solvers: PuzzleSolvers, { puzzle, board }: Setup, unit: Unit, budget: number | undefined): Report {
  const solver = solvers[puzzle.kind];
  const isProvable = board.lettered || board.width * board.height <= PROVABLE_CELLS;
  const budgetMs = budget ?? (isProvable ? PROOF_BUDGET_MS : thinkingTime(board));
  const possible = !puzzle.impossibility(board);
  if (possible) solver.prepare(board, unit);
  const started = performance.now();
  const attempted = possible ? solver.solve(board, { unit, budgetMs, mostBytes: MOST_SEARCH_BYTES }) : undefined;
  const found = ifFound(attempted);
  const ms = +(performance.now() - started).toFixed(3);
  const steps = found && replayMoves(puzzle, board, found.text);
  const moves = steps && intoMoves(puzzle, steps);
  return {
    board: puzzle.writeBoard(board),
    solvable: attempted === "unknown" ? null : !!found,
    optimal: found?.optimal ?? false,
    moves: moves?.length ?? null,
    steps: steps?.length ?? null,
    solution: moves ? writeMoves(puzzle, board, moves) : null,
    ms,
  };
}

function readable(
  { puzzle, board }: Setup,
  { solvable, optimal, moves, steps, solution, ms }: Report,
  unit: Unit,
  goal: string,
): string {
  const rows = puzzle.toRows(board);
  const picture = rows.map((row) => row.map((cell) => cell.padStart(3)).join("")).join("\n");
  if (solvable === null) return `${picture}\n\n${explain(CATALOGUES.en, { code: "noneFound" })}\n`;
  if (!solvable) return `${picture}\n\nThis board has no solution.${otherGoalAdvice({ puzzle, board }, goal)}\n`;
  const { amount } = CATALOGUES.en.puzzles[puzzle.kind];
  const proof = optimal ? `the fewest ${unit} possible` : "not proved shortest";
  return `${picture}\n\n${amount(moves ?? 0, "moves")}, ${amount(steps ?? 0, "steps")}: ${proof} (${ms} ms)\n${solution}\n`;
}
