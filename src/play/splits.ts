import { type Board, pieceAt } from "../board/board.ts";
import { allCells } from "../board/cells.ts";
import { isWon } from "../board/goal.ts";
import type { Puzzle, Setup } from "../puzzles/puzzle.ts";

// A game's history holds no times, so the times at which it made progress are recorded separately.

/** The time at which each row was finished, from the top. A row that is broken again loses its time. */
export function splitsAfter(splits: readonly number[], puzzle: Puzzle, board: Board, ms: number): readonly number[] {
  if (!puzzle.deals) return splits;
  const unfinished = allCells(board).find((cell) => {
    const piece = board.pieces[pieceAt(board, cell)];
    return !piece || !puzzle.isHome(board, piece);
  });
  return filledTo(splits, isWon(board) ? board.height : (unfinished?.y ?? 0), ms);
}

/** The time at which each amount of progress was first reached, from none upwards. */
export function reachedAfter(reached: readonly number[], { puzzle, board }: Setup, ms: number): readonly number[] {
  return puzzle.progress ? filledTo(reached, Math.max(puzzle.progress(board).done + 1, reached.length), ms) : reached;
}

function filledTo(times: readonly number[], length: number, ms: number): number[] {
  return Array.from({ length }, (_, i) => times[i] ?? ms);
}
