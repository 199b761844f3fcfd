import { advance, type Board, type Step } from "../board/board.ts";
import { isWon } from "../board/goal.ts";
import { excerpt, type Result } from "../board/problem.ts";
import type { Puzzle, Rules } from "./puzzle.ts";

export const MAX_STEPS = 20_000;

/** Judges move text from a board: the steps of each written move, or what is wrong with the first bad one. */
export function readMoves(puzzle: Puzzle, board: Board, text: string): Result<Step[][]> {
  const written = puzzle.splitMoves(text);
  if (written.problem) return written;
  const played = playMoves(puzzle, board, written.value);
  // Some programs write the direction in which the gap moves. If several moves work only when read so, say that.
  const opposite = played.problem?.code === "inMove" && puzzle.oppositeMoves?.(written.value);
  if (!opposite || !played.problem || playMoves(puzzle, board, opposite).problem) return played;
  return { problem: { code: "gapMoves", text: excerpt(puzzle.joinMoves(opposite)), cause: played.problem } };
}

function playMoves(puzzle: Puzzle, board: Board, written: readonly string[]): Result<Step[][]> {
  const moves: Step[][] = [];
  let total = 0;
  for (const move of written) {
    const number = moves.length + 1;
    const { value: steps, problem } = puzzle.readMove(board, move);
    if (isWon(board)) return { problem: { code: "movesAfterWin", number } };
    if (problem) {
      const alone = written.length === 1;
      return { problem: alone ? problem : { code: "inMove", number, text: excerpt(move), cause: problem } };
    }
    total += steps.length;
    if (total > MAX_STEPS) return { problem: { code: "tooManySteps", limit: MAX_STEPS } };
    for (const step of steps) {
      if (isWon(board)) return { problem: { code: "movesAfterWin", number } };
      board = advance(board, [step]);
    }
    moves.push(steps);
  }
  return { value: moves };
}

/** Groups steps into moves, as the puzzle counts them. */
export function intoMoves(rules: Rules, steps: readonly Step[]): Step[][] {
  const moves: Step[][] = [];
  steps.forEach((step, i) => {
    if (i > 0 && rules.sameMove(steps[i - 1], step)) moves[moves.length - 1].push(step);
    else moves.push([step]);
  });
  return moves;
}

export function writeMoves(puzzle: Puzzle, board: Board, moves: readonly Step[][]): string {
  return puzzle.joinMoves(
    moves.map((steps) => {
      const text = puzzle.writeMove(board, steps);
      board = advance(board, steps);
      return text;
    }),
  );
}

/** The steps of move text that this program wrote, such as a stored history. Throws if the text does not replay. */
export function replayMoves(puzzle: Puzzle, board: Board, text: string): Step[] {
  const { value: moves, problem } = readMoves(puzzle, board, text);
  if (problem) throw new Error(`Recorded moves do not replay: ${problem.code}`);
  return moves.flat();
}

/** Every action that could be made next. A won board has none. */
export function possibleMoves(rules: Rules, board: Board): Step[][] {
  return isWon(board) ? [] : board.pieces.flatMap((_, piece) => rules.routes(board, piece));
}
