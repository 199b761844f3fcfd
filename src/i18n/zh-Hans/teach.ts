import type { Catalogue } from "../en/index.ts";

/** A numeral is parted from the characters beside it. */
const spaced = (text: string): string => text.replace(/^\d/, " $&").replace(/\d$/, "$& ");

export const teach: Catalogue["teach"] = {
  button: "教我",
  plainPiece: (cell) => `下一步，动 ${cell} 的方块。`,
  shown: {
    takes: (amount) => `下一个目标，${amount}就能完成。`,
    put: (names) => `把${spaced(names.join("、"))}移到虚线框里。`,
    many: "把棋子移到虚线框里。",
    piece: "下一步，动亮着的那一块。",
  },
  bringHome: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}送回家。`,
  stop: "不用教了",
  stopped: "教练不再提示了。",
  stageMet: "真棒，这个目标完成了！",
  lesson: "看课程",
  put: (places) => `把${places.join("，")}。`,
  on: (what, cells) => `${spaced(what)}移到 ${cells}`,
  gap: "空格",
  inTheWay: (pieces) => `挡路的有：${pieces.join("、")}。`,
  takes: (amount) => `${amount}就能完成。`,
  piece: (piece, cell) => `下一步，动 ${cell} 的${piece}。`,
  anything: "任意",
  shapes: { C: "曹操", H: "横将", V: "竖将", S: "小兵" },
  stages: "分段",
};
