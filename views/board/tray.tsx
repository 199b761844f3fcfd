import { html, raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Board, Piece } from "../../src/board/board.ts";
import { cellName, grid } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { escaped, joined } from "../shared/markup.ts";
import type { Markup } from "../shared/visit.ts";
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
  const draw = (piece: Piece, index: number) => {
    const { x, y, w, h, name } = piece;
    const portrait = +name ? "tile" : name.startsWith("soldier") ? "soldier" : name;
    const state = (puzzle.isHome(board, piece) ? " home" : "") + (marks?.[index] ? ` ${marks[index]}` : "");
    return `<p class="piece x${x} y${y} s${w}${h} ${portrait}${state}"${live ? ` id="p${index}"` : ""}><b>${escaped(t.board.name(name))}</b></p>`;
  };
  const classes = `tray ${puzzle.kind} w${board.width} h${board.height}${extra ? ` ${extra}` : ""}`;
  const pieces = html`<div class="pieces" aria-hidden="true">${joined(board.pieces, draw)}</div>`;
  return html`<div class="${classes}" data-gate="${t.board.gate}"><div class="floor">${children}${pieces}</div></div>`;
}

export interface CellButton {
  label?: string;
  class?: string;
  pressed?: boolean;
}

interface CellTableProps extends BoardProps {
  /** The form field that the buttons send; without one they can only be read. */
  field?: string;
  /** The id that has focus when the page opens. */
  autofocus?: string;
  /** What is special about some cells, by name. */
  special?: Record<string, CellButton>;
}

/** A real table with a named button in every cell: no spans and no grid role, which screen readers handle badly. */
export function CellTable({ t, puzzle, board, field, autofocus, special }: CellTableProps): Markup {
  const labels = board.pieces.map((piece) => pieceLabel(t, piece));
  const button = (piece: number, cell: string) => {
    const own = special?.[cell];
    const label = own?.label ?? labels[piece] ?? t.board.label(t.board.empty, cell);
    let attributes = field ? `name="${field}" value="${cell}"` : 'type="button" aria-disabled="true"';
    if (own?.class) attributes += ` class="${own.class}"`;
    if (own?.pressed) attributes += ' aria-pressed="true"';
    if (piece >= 0 && puzzle.isHome(board, board.pieces[piece])) attributes += ` title="${escaped(t.board.home)}"`;
    if (autofocus && autofocus === `cell-${cell}`) attributes += " autofocus";
    return `<td><button ${attributes} id="cell-${cell}">${escaped(label)}</button></td>`;
  };
  const rows = joined(
    grid(board),
    (row, y) => `<tr>${joined(row, (piece, x) => button(piece, cellName({ x, y })))}</tr>`,
  );
  return raw(`<table id="board" aria-label="${escaped(t.board.heading)}"><tbody>${rows}</tbody></table>`);
}

/** A board that is only looked at, with its reading for those who cannot see it. */
export function BoardPicture(props: Omit<TrayProps, "children" | "live">): Markup {
  return (
    <div role="img" aria-label={props.t.site.join(rowReadings(props.t, props.board))}>
      <Tray {...props} />
    </div>
  );
}
