import { createInterface } from "node:readline";
import { CATALOGUES, explain } from "../i18n/languages.ts";
import { intoMoves, readMoves, writeMoves } from "../puzzles/moves.ts";
import type { Setup, Unit } from "../puzzles/puzzle.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { PROVABLE_CELLS, thinkingTime } from "../puzzles/solver.ts";
import { dataDirOf } from "../server/config.ts";
import { createEngines, type Engines } from "../solving/engines.ts";
import { UsageError } from "./usage.ts";

export interface SolveFlags {
  metric?: string;
  "budget-ms"?: string;
  json?: boolean;
}

interface Report {
  board: string;
  solvable: boolean;
  optimal: boolean;
  moves: number | null;
  steps: number | null;
  solution: string | null;
  ms: number;
}

/** Nobody is waiting on a page here, so a board that can be proved gets longer. */
const PROOF_BUDGET_MS = 30_000;

/** Solves one board, or one a line from standard input, and gives the exit status. */
export async function solve(board: string | undefined, flags: SolveFlags): Promise<number> {
  const { metric = "moves", "budget-ms": budget, json } = flags;
  if (metric !== "moves" && metric !== "steps")
    throw new UsageError(`--metric must be moves or steps, not "${metric}".`);
  if (budget !== undefined && !/^\d+$/.test(budget))
    throw new UsageError(`--budget-ms must be a whole number, not "${budget}".`);
  if (board === undefined && process.stdin.isTTY) console.error("Type one board a line, and end with Ctrl-D.");
  // A reader such as `head` may stop listening before we stop answering.
  process.stdout.on("error", () => process.exit(0));

  const engines = createEngines(dataDirOf(process.env));
  const progress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let status = 0;
  let number = 0;
  for await (const text of board === undefined
    ? createInterface({ input: process.stdin, crlfDelay: Infinity })
    : [board]) {
    number++;
    if (board === undefined && !text.trim()) continue;
    const { value: setup, problem } = readBoard(text);
    if (problem) {
      status = 2;
      const error = explain(CATALOGUES.en, problem);
      if (json) console.log(JSON.stringify({ error }));
      else console.error(board === undefined ? `Line ${number}: ${error}` : error);
      continue;
    }
    progress(`Solving board ${number}…`);
    const unit = setup.puzzle.parUnit === "steps" ? "steps" : metric;
    const report = solveOne(engines, setup, unit, budget === undefined ? undefined : +budget);
    progress("");
    console.log(json ? JSON.stringify(report) : readable(report, unit));
  }
  return status;
}

function solveOne(engines: Engines, { puzzle, board }: Setup, unit: Unit, budget: number | undefined): Report {
  const solver = engines[puzzle.kind];
  const budgetMs = budget ?? (board.width * board.height <= PROVABLE_CELLS ? PROOF_BUDGET_MS : thinkingTime(board));
  const possible = !puzzle.impossibility(board);
  if (possible) solver.prepare(board, unit);
  const started = performance.now();
  const found = possible ? solver.solve(board, { unit, budgetMs }) : undefined;
  const ms = +(performance.now() - started).toFixed(3);
  const steps = found && readMoves(puzzle, board, found.text).value?.flat();
  const moves = steps && intoMoves(puzzle, steps);
  return {
    board: puzzle.writeBoard(board),
    solvable: !!found,
    optimal: found?.optimal ?? false,
    moves: moves?.length ?? null,
    steps: steps?.length ?? null,
    solution: moves ? writeMoves(puzzle, board, moves) : null,
    ms,
  };
}

function readable({ board, solvable, optimal, moves, steps, solution, ms }: Report, unit: Unit): string {
  const rows = board.split("/").map((row) => (row.includes(" ") ? row.split(" ") : [...row]));
  const picture = rows.map((row) => row.map((cell) => (cell === "0" ? "." : cell).padStart(3)).join("")).join("\n");
  if (!solvable) return `${picture}\n\nThis board has no solution.\n`;
  const { amount } = CATALOGUES.en.puzzles.klotski;
  const proof = optimal ? `the fewest ${unit} possible` : "not proved shortest";
  return `${picture}\n\n${amount(moves ?? 0, "moves")}, ${amount(steps ?? 0, "steps")}: ${proof} (${ms} ms)\n${solution}\n`;
}
