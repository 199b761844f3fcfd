import type { Direction } from "../../board/direction.ts";
import type { MoveFacts } from "../../play/report.ts";

const NAMES: Record<string, string> = {
  "cao-cao": "Cao Cao",
  "guan-yu": "Guan Yu",
  "zhang-fei": "Zhang Fei",
  "zhao-yun": "Zhao Yun",
  "ma-chao": "Ma Chao",
  "huang-zhong": "Huang Zhong",
  "wei-yan": "Wei Yan",
  "jiang-wei": "Jiang Wei",
};

export const WAYS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

export const name = (piece: string): string => NAMES[piece] ?? piece.replace("soldier-", "Soldier ");
export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

/** Pieces, cells and moves in words. */
export const board = {
  name,
  heading: "Board",
  gate: "Exit",
  empty: "Empty",
  home: "In place",
  extent: (first: string, last: string): string => `${first} to ${last}`,
  label: (what: string, where: string): string => `${what}, ${where}`,
  moveTo: (piece: string, cell: string): string => `Move ${piece} to ${cell}`,
  row: (row: number, cells: string[]): string => `Row ${row}: ${cells.join(", ")}.`,
  gaps: (cells: string[]): string => `${cells.length === 1 ? "Gap" : "Gaps"}: ${cells.join(", ")}.`,
  move: ({ piece, others, path, to }: MoveFacts): string => {
    const who = others ? `${name(piece)} and ${others} more` : name(piece);
    return [who, path.map((direction) => WAYS[direction]).join(", "), "to", to].filter(Boolean).join(" ");
  },
  pastMove: (piece: string, from: string, to: string): string => `${piece}, ${from} to ${to}`,
};
