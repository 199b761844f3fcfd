import type { Catalogue } from "../en/index.ts";

export const teach: Catalogue["teach"] = {
  button: "教我",
  bringHome: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}送回家。`,
  place: (tiles) => `把 ${tiles.join("、")} 移到有记号的格子。`,
  moveGap: (cell) => `把空格移到 ${cell}。`,
  makeRoom: (move) => `想办法腾出地方，让${move}。`,
  takes: (amount) => `需要 ${amount}。`,
  piece: (piece, cell) => `下一步，动 ${cell} 的${piece}。`,
  target: (cells) => `目标：${cells}`,
  stages: "分段",
};
