import type { Direction } from "../../board/direction.ts";
import type { Catalogue } from "../en/index.ts";

const NAMES: Record<string, string> = {
  "cao-cao": "曹操",
  "guan-yu": "關羽",
  "zhang-fei": "張飛",
  "zhao-yun": "趙雲",
  "ma-chao": "馬超",
  "huang-zhong": "黃忠",
  "wei-yan": "魏延",
  "jiang-wei": "姜維",
};

export const WAYS: Record<Direction, string> = { U: "上", D: "下", L: "左", R: "右" };

export const name = (piece: string): string => NAMES[piece] ?? piece.replace("soldier-", "兵");

export const board: Catalogue["board"] = {
  name,
  heading: "棋盤",
  gate: "出口",
  empty: "空格",
  home: "已歸位",
  extent: (first, last) => `${first} 至 ${last}`,
  label: (what, where) => `${what}，${where}`,
  moveTo: (piece, cell) => `把${piece}移到 ${cell}`,
  row: (row, cells) => `第 ${row} 排：${cells.join("、")}。`,
  gaps: (cells) => `空格：${cells.join("、")}。`,
  move: ({ piece, others, path, to }) => {
    const who = others ? `${name(piece)} 等 ${others + 1} 塊` : name(piece);
    return `${who}${path.map((direction) => `向${WAYS[direction]}`).join("、")}移到 ${to}`;
  },
  pastMove: (piece, from, to) => `${piece}，${from} 到 ${to}`,
};
