import type { Catalogue } from "../en/index.ts";

export const teach: Catalogue["teach"] = {
  button: "教我",
  plainPiece: (cell) => `下一步，動 ${cell} 的方塊。`,
  shown: {
    gap: "把空格移到有記號的格子。",
    picture: "把棋盤走成小圖的樣子。",
    piece: "下一步，動亮著的那一塊。",
  },
  bringHome: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}送回家。`,
  place: (tiles) => `把 ${tiles.join("、")} 移到有記號的格子。`,
  moveGap: (cell) => `把空格移到 ${cell}。`,
  makeRoom: (move) => `想辦法騰出地方，讓${move}。`,
  takes: (amount) => `需要 ${amount}。`,
  piece: (piece, cell) => `下一步，動 ${cell} 的${piece}。`,
  goalIs: "目標：",
  anything: "任意",
  shapes: { C: "曹操", H: "橫將", V: "豎將", S: "小兵" },
  stages: "分段",
};
