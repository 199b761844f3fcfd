import type { Catalogue } from "../en/index.ts";

export const teach: Catalogue["teach"] = {
  button: "教我",
  plainPiece: (cell) => `下一步，动 ${cell} 的方块。`,
  shown: {
    gap: "把空格移到有记号的格子。",
    picture: "把棋盘走成小图的样子。",
    piece: "下一步，动亮着的那一块。",
  },
  bringHome: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}送回家。`,
  place: (tiles) => `把 ${tiles.join("、")} 移到有记号的格子。`,
  moveGap: (cell) => `把空格移到 ${cell}。`,
  makeRoom: (move) => `想办法腾出地方，让${move}。`,
  takes: (amount) => `需要 ${amount}。`,
  piece: (piece, cell) => `下一步，动 ${cell} 的${piece}。`,
  goalIs: "目标：",
  anything: "任意",
  shapes: { C: "曹操", H: "横将", V: "竖将", S: "小兵" },
  stages: "分段",
};
