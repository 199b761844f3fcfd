import type { Catalogue } from "../en/index.ts";

export const editor: Catalogue["editor"] = {
  title: "自己出题",
  open: "编辑这个局面",
  how: {
    klotski: "先选形状，再点空格放下；点棋子可以把它拿走。",
    numbers: "点两个格子即可对调，也可以直接输入棋盘。",
  },
  shape: "要放的形状",
  shapes: { C: "曹操", H: "横将", V: "竖将", S: "小兵" },
  remove: (piece) => `拿走${piece}`,
  picked: (tile) => `${tile}：请选择要对调的格子。`,
  undone: "已撤销。",
  undoLimit: (most) => `最多 ${most} 次`,
  verdict: "检查结果",
  alreadySolved: "这个棋盘已经是过关的局面。",
  play: "开始玩",
  setForClass: "布置给全班",
  paste: "粘贴或输入棋盘",
  formats: "可以是链接、由 C、H、V、S 组成的几行、任意字母的方阵、通用编码、数字，或从电子表格复制的格子。",
  read: "读取",
  startFrom: "换个起点",
  emptyTray: "空棋盘",
  load: "载入",
  width: "列数",
  height: "行数",
  numberBoard: "数字棋盘",
};
