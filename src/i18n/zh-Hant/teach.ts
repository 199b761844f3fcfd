import type { Catalogue } from "../en/index.ts";

/** A numeral is parted from the characters beside it. */
const spaced = (text: string): string => text.replace(/^\d/, " $&").replace(/\d$/, "$& ");

export const teach: Catalogue["teach"] = {
  button: "教我",
  plainPiece: (cell) => `下一步，動 ${cell} 的方塊。`,
  shown: {
    takes: (amount) => `下一個目標，${amount}就能完成。`,
    put: (names) => `把${spaced(names.join("、"))}移到虛線框裡。`,
    many: "把棋子移到虛線框裡。",
    piece: "下一步，動亮著的那一塊。",
  },
  bringHome: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}送回家。`,
  stop: "不用教了",
  stopped: "教練不再提示了。",
  stageMet: "真棒，這個目標完成了！",
  lesson: "看課程",
  put: (places) => `把${places.join("，")}。`,
  on: (what, cells) => `${spaced(what)}移到 ${cells}`,
  gap: "空格",
  inTheWay: (pieces) => `擋路的有：${pieces.join("、")}。`,
  takes: (amount) => `${amount}就能完成。`,
  piece: (piece, cell) => `下一步，動 ${cell} 的${piece}。`,
  anything: "任意",
  shapes: { C: "曹操", H: "橫將", V: "豎將", S: "小兵" },
  stages: "分段",
};
