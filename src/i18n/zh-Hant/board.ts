import type { Direction } from "../../board/direction.ts";
import { letterOf, type ShapeKind, shapeKindOf } from "../../board/letters.ts";
import type { Catalogue } from "../en/index.ts";

const NAMES: Record<string, string> = {
  "cao-cao": "曹操",
  "guan-yu": "關羽",
  "zhang-fei": "張飛",
  "zhao-yun": "趙雲",
  "ma-chao": "馬超",
  "huang-zhong": "黃忠",
  "wei-yan": "魏延",
  plain: "方塊",
  "jiang-wei": "姜維",
};

export const WAYS: Record<Direction, string> = { U: "上", D: "下", L: "左", R: "右" };

function shape(kind: ShapeKind): string {
  if ("cells" in kind) return `${kind.cells} 格異形塊`;
  if ("named" in kind) return { corner: "拐角塊", cross: "十字塊" }[kind.named as string] ?? `${kind.named} 形塊`;
  const { w, h } = kind;
  if (w === h && w <= 2) return w === 1 ? "小方塊" : "大方塊";
  if (w > 1 && h > 1) return `${w} 乘 ${h} 方塊`;
  return `${w * h === 2 ? "" : `${w * h} 格`}${h === 1 ? "橫條" : "豎條"}`;
}

export function name(piece: string): string {
  const kind = shapeKindOf(piece);
  return kind ? shape(kind) + letterOf(piece) : (NAMES[piece] ?? piece.replace("soldier-", "兵"));
}

const NUMBER_WORDS = "零一兩三四五六七八";
const mover = (piece: string): string => (Number(piece) ? `${piece} 號` : name(piece));
const ways = (path: readonly Direction[]): string => path.map((direction) => `向${WAYS[direction]}`).join("、");

export const board: Catalogue["board"] = {
  name,
  shape,
  heading: "棋盤",
  gate: "出口",
  empty: "空格",
  home: "已歸位",
  extent: (first, last) => `${first} 至 ${last}`,
  label: (what, where) => `${what}，${where}`,
  moveHere: (piece) => `把${piece}移到這裡`,
  corners: (last) => `左上角是 a1，右下角是 ${last}。`,
  gateIsBelow: (first, last) => `出口在 ${first} 和 ${last} 的下方。`,
  edges: { U: "上面到邊了。", D: "下面到邊了。", L: "左邊到邊了。", R: "右邊到邊了。" },
  emptyCells: (cells) => `空格：${cells}。`,
  column: (column, cells) => `${column} 欄，從上到下：${cells.join("、")}。`,
  row: (row, cells) => `第 ${row} 排：${cells.join("、")}。`,
  gaps: (cells) => `空格：${cells.join("、")}。`,
  move: ({ piece, others, path, to, last }) => {
    const pushing = others ? `推著前面${NUMBER_WORDS[others]}塊` : "";
    return `${mover(piece)}${pushing}${ways(path)}移到 ${last ? `${to} 至 ${last}` : to}`;
  },
  shortMove: ({ piece, path }) => mover(piece) + ways(path),
  pastMove: (piece, from, to) => (from === to ? `${piece}，走開又回到 ${to}` : `${piece}，${from} 到 ${to}`),
};
