import { raw } from "hono/html";
import { escapeToBuffer } from "hono/utils/html";
import type { Markup } from "../shared/visit.ts";

// The only markup that is not JSX. Every move's reply holds up to a hundred cells and pieces, and a string costs
// far less than a JSX node. Every text that comes in is escaped here.

export interface PieceFace {
  id?: string;
  class: string;
  name: string;
}

export interface CellButton {
  /** The cell's name, such as "b4". */
  cell: string;
  label: string;
  class?: string;
  pressed?: boolean;
  current?: boolean;
  autofocus?: boolean;
}

export function pieceMarkup(pieces: PieceFace[]): Markup {
  const faces = pieces.map(
    (piece) => `<p${attribute("class", piece.class)}${attribute("id", piece.id)}><b>${escaped(piece.name)}</b></p>`,
  );
  return raw(faces.join(""));
}

/** Table rows of buttons that send their cell as `field`. Without a field they can only be read. */
export function rowMarkup(rows: CellButton[][], field: string | undefined): Markup {
  return raw(rows.map((row) => `<tr>${row.map((button) => cellMarkup(button, field)).join("")}</tr>`).join(""));
}

function cellMarkup(button: CellButton, field: string | undefined): string {
  const attributes =
    (field ? attribute("name", field) + attribute("value", button.cell) : ' type="button" aria-disabled="true"') +
    attribute("class", button.class) +
    (button.pressed ? ' aria-pressed="true"' : "") +
    (button.current ? ' aria-current="true"' : "") +
    (button.autofocus ? " autofocus" : "") +
    attribute("id", `cell-${button.cell}`);
  return `<td><button${attributes}>${escaped(button.label)}</button></td>`;
}

function attribute(name: string, value: string | undefined): string {
  return value ? ` ${name}="${escaped(value)}"` : "";
}

function escaped(text: string): string {
  const buffer: [string] = [""];
  escapeToBuffer(text, buffer);
  return buffer[0];
}
