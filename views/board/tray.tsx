import type { Child } from "hono/jsx";
import type { Board, Goal, Piece } from "../../src/board/board.ts";
import { cellName } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { cellLabels, type LabelOptions } from "../../src/play/cell-labels.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { PLAIN } from "../../src/puzzles/with-goal.ts";
import type { Markup } from "../shared/visit.ts";
import { BlockFloor, BlockPieces } from "./block-tray.tsx";
import { type CellButton, type PieceFace, pieceMarkup, rowMarkup } from "./cell-markup.ts";
import { GoalMarks } from "./goal-marks.tsx";
import { labelWords, rowReadings } from "./words.ts";

interface BoardProps {
  t: Catalogue;
  puzzle: Puzzle;
  board: Board;
}

interface TrayProps extends BoardProps {
  /** A class for some of the pieces, by index. */
  marks?: Record<number, string>;
  /** A goal to mark on the board. */
  wanted?: Goal;
  /** The pieces need ids only where they are morphed. */
  live?: boolean;
  class?: string;
  /** Attributes for the element around the cells. */
  floor?: Record<string, string | undefined>;
  children?: Child;
}

/** The wooden tray with its pieces, which are only a picture. What can be read and pressed goes in `children`. */
export function Tray(props: TrayProps): Markup {
  const { t, puzzle, board, floor, children, class: extra } = props;
  const { lettered } = board;
  return (
    <div
      class={`tray ${lettered ? "blocks" : puzzle.kind} w${board.width} h${board.height}${extra ? ` ${extra}` : ""}`}
      data-gate={t.board.gate}
      data-wall={lettered && t.blocks.wall}
    >
      <div class="floor" {...floor}>
        {lettered && <BlockFloor board={board} />}
        {children}
        <div class="pieces" aria-hidden="true">
          {lettered ? <BlockPieces {...props} /> : <Pieces {...props} />}
        </div>
      </div>
    </div>
  );
}

function Pieces({ t, puzzle, board, marks, wanted, live }: TrayProps): Markup {
  const faces = board.pieces.map((piece, index): PieceFace => {
    const { x, y, w, h, name } = piece;
    const home = puzzle.isHome(board, piece) ? " home" : "";
    const mark = marks?.[index] ? ` ${marks[index]}` : "";
    return {
      id: live ? `p${index}` : undefined,
      class: `piece x${x} y${y} s${w}${h} ${portraitOf(piece, board)}${home}${mark}`,
      name: t.board.name(name),
    };
  });
  return (
    <>
      {pieceMarkup(faces)}
      {wanted && <GoalMarks goal={wanted} />}
    </>
  );
}

/** The classes that give a piece its picture. A tile's `u` and `v` are the column and row that it belongs in. */
function portraitOf({ name }: Piece, { width }: Board): string {
  const home = Number(name) - 1;
  if (home >= 0) return `tile u${home % width} v${Math.floor(home / width)}`;
  if (name === PLAIN) return "tile plain";
  return name.startsWith("soldier") ? "soldier" : name;
}

/** How one cell's button differs from the usual. */
export type CellMark = Partial<Pick<CellButton, "label" | "class" | "pressed" | "current">>;

interface CellTableProps extends BoardProps, Partial<Pick<LabelOptions, "selected" | "spell">> {
  /** The form field that the buttons send; without one they can only be read. */
  field?: string;
  /** The id that has focus when the page opens. */
  autofocus?: string;
  /** What is special about some cells, by name. */
  special?: Record<string, CellMark>;
}

/** A real table, with a named button in every cell and no spans. */
export function CellTable({
  t,
  puzzle,
  board,
  field,
  autofocus,
  special,
  selected,
  spell = false,
}: CellTableProps): Markup {
  const names = board.pieces.map(({ name }) => t.board.name(name));
  const rows = cellLabels(puzzle, board, { ...labelWords(t), wall: t.blocks.wall }, { names, selected, spell }).map(
    (row, y) =>
      row.map((label, x): CellButton => {
        const cell = cellName({ x, y });
        return { cell, label, autofocus: autofocus === `cell-${cell}`, ...special?.[cell] };
      }),
  );
  return (
    // biome-ignore lint/a11y/noRedundantRoles: without it, Chromium takes the table for layout and hides it from table navigation.
    <table id="board" role="table" aria-label={t.board.heading}>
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
