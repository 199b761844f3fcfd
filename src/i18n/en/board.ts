import type { Direction } from "../../board/direction.ts";
import { letterOf, type ShapeKind, shapeKindOf } from "../../board/letters.ts";
import type { MoveFacts } from "../../play/report.ts";

export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

const NAMES: Record<string, string> = {
  "cao-cao": "Cao Cao",
  "guan-yu": "Guan Yu",
  "zhang-fei": "Zhang Fei",
  "zhao-yun": "Zhao Yun",
  "ma-chao": "Ma Chao",
  "huang-zhong": "Huang Zhong",
  "wei-yan": "Wei Yan",
  plain: "Tile",
  "jiang-wei": "Jiang Wei",
};

export const WAYS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

function shape(kind: ShapeKind): string {
  if ("cells" in kind) return `${kind.cells}-cell shape`;
  if ("named" in kind) return { corner: "Corner", cross: "Cross" }[kind.named as string] ?? `${kind.named}-shape`;
  const { w, h } = kind;
  if (w === h && w <= 2) return w === 1 ? "Small square" : "Big square";
  if (w > 1 && h > 1) return `${w} by ${h} block`;
  return `${h === 1 ? "Lying" : "Standing"} ${w * h === 2 ? "bar" : `${w * h}-bar`}`;
}

export function name(piece: string): string {
  const kind = shapeKindOf(piece);
  return kind ? `${shape(kind)} ${letterOf(piece)}` : (NAMES[piece] ?? piece.replace("soldier-", "Soldier "));
}

export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

/** A count is written out and a tile is called one, so that the two cannot be confused by ear. */
const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const mover = (piece: string): string => (Number(piece) ? `Tile ${piece}` : name(piece));
const slide = (piece: string, path: readonly Direction[]): string =>
  `${mover(piece)} ${path.map((direction) => WAYS[direction]).join(", ")}`.trim();

/** Pieces, cells and moves in words. */
export const board = {
  name,
  shape,
  heading: "Board",
  gate: "Exit",
  empty: "Empty",
  home: "in place",
  extent: (first: string, last: string): string => `${first} to ${last}`,
  label: (what: string, where: string): string => `${what}, ${where}`,
  moveHere: (piece: string): string => `move ${piece} here`,
  corners: (last: string): string => `a1 is top left, and ${last} bottom right.`,
  gateIsBelow: (first: string, last: string): string => `The exit is below ${first} and ${last}.`,
  edges: { U: "Top edge.", D: "Bottom edge.", L: "Left edge.", R: "Right edge." },
  emptyCells: (cells: string): string => `Empty: ${cells}.`,
  column: (column: string, cells: string[]): string => `Column ${column}, from the top: ${cells.join(", ")}.`,
  row: (row: number, cells: string[]): string => `Row ${row}: ${cells.join(", ")}.`,
  gaps: (cells: string[]): string => `${cells.length === 1 ? "Gap" : "Gaps"}: ${cells.join(", ")}.`,
  move: ({ piece, others, path, to, last }: MoveFacts): string => {
    const move = [slide(piece, path), last ? `onto ${to} to ${last}` : `to ${to}`].join(" ");
    return others ? `${move}, pushing ${NUMBER_WORDS[others]} more` : move;
  },
  /** The same without cells, for someone who sees the board. */
  shortMove: ({ piece, path }: MoveFacts): string => slide(piece, path),
  pastMove: (piece: string, from: string, to: string): string =>
    from === to ? `${piece}, away and back to ${to}` : `${piece}, ${from} to ${to}`,
};
