import type { Child } from "hono/jsx";
import type { Board, Piece } from "../../src/board/board.ts";
import { cellName, grid } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import type { Markup } from "../shared/visit.ts";
import { type CellButton, type PieceFace, pieceMarkup, rowMarkup } from "./cell-markup.ts";
import { pieceLabel, rowReadings } from "./words.ts";

interface BoardProps {
  t: Catalogue;
  puzzle: Puzzle;
  board: Board;
}

interface TrayProps extends BoardProps {
  /** A class for some of the pieces, by index. */
  marks?: Record<number, string>;
  /** The pieces need ids only where they are morphed. */
  live?: boolean;
  class?: string;
  children?: Child;
}

/** The wooden tray with its pieces, which are only a picture. What can be read and pressed goes in `children`. */
export function Tray({ t, puzzle, board, marks, live, children, class: extra }: TrayProps): Markup {
  const faces = board.pieces.map((piece, index): PieceFace => {
    const { x, y, w, h, name } = piece;
    const home = puzzle.isHome(board, piece) ? " home" : "";
    const mark = marks?.[index] ? ` ${marks[index]}` : "";
    return {
      id: live ? `p${index}` : undefined,
      class: `piece x${x} y${y} s${w}${h} ${portraitOf(piece)}${home}${mark}`,
      name: t.board.name(name),
    };
  });
  return (
    <div
      class={`tray ${puzzle.kind} w${board.width} h${board.height}${extra ? ` ${extra}` : ""}`}
      data-gate={t.board.gate}
    >
      <div class="floor">
        {children}
        <div class="pieces" aria-hidden="true">
          {pieceMarkup(faces)}
        </div>
      </div>
    </div>
  );
}

/** The class that gives a piece its picture. */
function portraitOf({ name }: Piece): string {
  if (Number(name)) return "tile";
  return name.startsWith("soldier") ? "soldier" : name;
}

/** How one cell's button differs from the usual. */
export type CellMark = Partial<Pick<CellButton, "label" | "class" | "pressed">>;

interface CellTableProps extends BoardProps {
  /** The form field that the buttons send; without one they can only be read. */
  field?: string;
  /** The id that has focus when the page opens. */
  autofocus?: string;
  /** What is special about some cells, by name. */
  special?: Record<string, CellMark>;
}

/** A real table with a named button in every cell: no spans and no grid role, which screen readers handle badly. */
export function CellTable({ t, puzzle, board, field, autofocus, special }: CellTableProps): Markup {
  const labels = board.pieces.map((piece) => pieceLabel(t, piece));
  const button = (piece: number, cell: string): CellButton => {
    const mark = special?.[cell];
    return {
      cell,
      label: mark?.label ?? labels[piece] ?? t.board.label(t.board.empty, cell),
      class: mark?.class,
      title: piece >= 0 && puzzle.isHome(board, board.pieces[piece]) ? t.board.home : undefined,
      pressed: mark?.pressed,
      autofocus: autofocus === `cell-${cell}`,
    };
  };
  const rows = grid(board).map((row, y) => row.map((piece, x) => button(piece, cellName({ x, y }))));
  return (
    <table id="board" aria-label={t.board.heading}>
      <tbody>{rowMarkup(rows, field)}</tbody>
    </table>
  );
}

/** A board that is only looked at, with its reading for those who cannot see it. */
export function BoardPicture(props: Omit<TrayProps, "children" | "live">): Markup {
  return (
    <div role="img" aria-label={props.t.site.join(rowReadings(props.t, props.board))}>
      <Tray {...props} />
    </div>
  );
}
