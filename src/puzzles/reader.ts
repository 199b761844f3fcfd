import { excerpt, type Result } from "../board/problem.ts";
import type { Setup } from "./puzzle.ts";
import { PUZZLES } from "./registry.ts";

/** Reads a board in canonical or link form. */
export function readBoard(input: string): Result<Setup> {
  const text = input.normalize("NFKC").trim().toUpperCase();
  if (!text) return { problem: { code: "noBoard" } };
  const lines = text.split(/[/-]/);
  if (lines.length < 2) return { problem: { code: "badBoard", text: excerpt(text) } };
  const puzzle = /[CHVS]/.test(text) ? PUZZLES.klotski : PUZZLES.numbers;
  const rows = lines.map((line) => (puzzle === PUZZLES.klotski ? [...line.replaceAll("0", ".")] : line.split(/[ .]+/)));
  const { value, problem } = puzzle.fromRows(rows);
  return problem ? { problem } : { value: { puzzle, board: value } };
}
