import { type Board, type Cell, includes } from "../board/board.ts";
import { cellName, grid, WALL } from "../board/cells.ts";
import { spellColumns } from "../board/spelling.ts";
import type { Rules } from "../puzzles/puzzle.ts";

/** What names a cell. These are plain text, so that a page can hand them to its script. */
export interface LabelWords {
  /** What goes between the parts of a label. */
  comma: string;
  empty: string;
  home: string;
  /** "{0}" stands for the piece. */
  moveHere: string;
}

export interface LabelOptions {
  /** Each piece's name, by index. */
  names: readonly string[];
  /** A selected piece, and the gaps that it can reach. */
  selected?: { piece: number; targets: readonly Cell[] };
  spell: boolean;
}

/** The name of each cell's button, row by row: "c2, Cao Cao". The server and the script both name cells with this. */
export function cellLabels(
  rules: Rules,
  board: Board,
  words: LabelWords & { wall?: string },
  { names, selected, spell }: LabelOptions,
): string[][] {
  const contents = (piece: number, cell: Cell): string => {
    if (piece === WALL) return words.wall ?? "";
    if (piece >= 0)
      return rules.isHome(board, board.pieces[piece]) ? names[piece] + words.comma + words.home : names[piece];
    const reachable = selected && includes(selected.targets, cell);
    return reachable ? words.moveHere.replace("{0}", names[selected.piece]) : words.empty;
  };
  return grid(board).map((row, y) =>
    row.map((piece, x) => {
      const label = cellName({ x, y }) + words.comma + contents(piece, { x, y });
      return spell ? spellColumns(label) : label;
    }),
  );
}
