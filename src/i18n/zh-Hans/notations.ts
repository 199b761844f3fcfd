import type { Catalogue } from "../en/index.ts";

const names = {
  link: "链接",
  level: "关卡名称",
  shapes: "C、H、V、S 字母",
  names: "人物姓名",
  halves: "用 ^ v < > 画的武将",
  kinds: "每种棋子一个符号",
  pieces: "每枚棋子一个符号",
  commonCode: "通用编码",
  withGoal: "开局和目标",
  tileRows: "分行的数字",
  tileList: "一串数字",
};

export const notations: Catalogue["notations"] = {
  names,
  readAs: (notation) => `已按“${names[notation]}”读取。`,
  choose: "你要的是哪个棋盘？",
  chooseFor: (line) => `第 ${line} 行指的是哪个棋盘？`,
  choice: (number) => `棋盘 ${number}`,
  useChoice: "就用这个棋盘",
  playTurned: "转过来玩",
};
