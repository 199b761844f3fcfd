import type { Cell, Form } from "./board.ts";
import { areaOf, boundsOf, offsetsOf } from "./forms.ts";

// A lettered piece's name is its letter and its kind of shape: "A-2x2" for a rectangle, "B-L" for a shape that has a
// common name, and "C-7" for any other, with its number of cells. So a name alone is enough to speak of the piece.

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export type NamedShape = "corner" | "L" | "T" | "Z" | "U" | "cross";

/** Each holds however the shape is turned or flipped. */
const NAMED_SHAPES: Record<NamedShape, readonly string[]> = {
  corner: ["#./##"],
  L: ["#../###", "#.../####", "#../#../###"],
  T: ["###/.#.", "###/.#./.#."],
  Z: ["##./.##", "##./.#./.##"],
  U: ["#.#/###"],
  cross: [".#./###/.#."],
};

/** What the catalogues need to name a lettered piece. */
export type ShapeKind = { w: number; h: number } | { named: NamedShape } | { cells: number };

export function letteredName(letter: string, form: Form): string {
  if (!form.cells) return `${letter}-${form.w}x${form.h}`;
  const pictures = turnsOf(offsetsOf(form)).map(pictureOf);
  const [named] = Object.entries(NAMED_SHAPES).find(([, known]) => known.some((one) => pictures.includes(one))) ?? [];
  return `${letter}-${named ?? areaOf(form)}`;
}

export function letterOf(name: string): string {
  return name[0];
}

/** Undefined for a piece that has no letter. */
export function shapeKindOf(name: string): ShapeKind | undefined {
  const kind = /^[A-Z]-(\w+)$/.exec(name)?.[1];
  if (!kind) return undefined;
  const [w, h] = kind.split("x").map(Number);
  if (h) return { w, h };
  return w ? { cells: w } : { named: kind as NamedShape };
}

function turnsOf(cells: Cell[]): Cell[][] {
  return [cells, cells.map(({ x, y }) => ({ x: y, y: x }))]
    .flatMap((each) => [each, each.map(({ x, y }) => ({ x: -x, y }))])
    .flatMap((each) => [each, each.map(({ x, y }) => ({ x, y: -y }))]);
}

function pictureOf(cells: Cell[]): string {
  const { x: left, y: top, width, height } = boundsOf(cells);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const { x, y } of cells) rows[y - top][x - left] = "#";
  return rows.map((row) => row.join("")).join("/");
}
