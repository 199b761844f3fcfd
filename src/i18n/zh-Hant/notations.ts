import type { Catalogue } from "../en/index.ts";

const names = {
  link: "連結",
  level: "關卡名稱",
  shapes: "C、H、V、S 字母",
  names: "人物姓名",
  halves: "用 ^ v < > 畫的武將",
  kinds: "每種棋子一個符號",
  pieces: "每枚棋子一個符號",
  commonCode: "通用編碼",
  withGoal: "開局和目標",
  tileRows: "分行的數字",
  tileList: "一串數字",
};

export const notations: Catalogue["notations"] = {
  names,
  readAs: (notation) => `已按「${names[notation]}」讀取。`,
  choose: "你要的是哪個棋盤？",
  chooseFor: (line) => `第 ${line} 行指的是哪個棋盤？`,
  choice: (number) => `棋盤 ${number}`,
  useChoice: "就用這個棋盤",
  playTurned: "轉過來玩",
};
