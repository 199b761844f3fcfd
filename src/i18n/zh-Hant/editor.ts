import type { Catalogue } from "../en/index.ts";

export const editor: Catalogue["editor"] = {
  title: "自己出題",
  open: "編輯這個局面",
  how: {
    klotski: "先選形狀，再點空格放下；點棋子可以把它拿走。",
    numbers: "點兩個格子即可對調，也可以直接輸入棋盤。",
  },
  shape: "要放的形狀",
  shapes: { C: "曹操", H: "橫將", V: "豎將", S: "小兵" },
  remove: (piece) => `拿走${piece}`,
  picked: (tile) => `${tile}：請選擇要對調的格子。`,
  undone: "已復原。",
  undoLimit: (most) => `最多 ${most} 次`,
  verdict: "檢查結果",
  alreadySolved: "這個棋盤已經是過關的局面。",
  play: "開始玩",
  setForClass: "出給全班",
  paste: "貼上或輸入棋盤",
  formats: "可以是連結、由 C、H、V、S 組成的幾行、任意字母的方陣、通用編碼、數字，或從試算表複製的格子。",
  read: "讀取",
  startFrom: "換個起點",
  emptyTray: "空棋盤",
  load: "載入",
  width: "欄數",
  height: "排數",
  numberBoard: "數字棋盤",
};
