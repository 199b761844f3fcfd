import type { Catalogue } from "../en/index.ts";

export const sets: Catalogue["sets"] = {
  newClass: "出題給全班",
  intro: (puzzles, days) => `最多可選 ${puzzles} 道題。師生都不用註冊，班級保留 ${days} 天。`,
  pick: "勾選題目",
  dealtOnce: "全班同一局",
  ownPuzzles: "也可以自己列題，每行一道",
  examples: "可以寫關卡（橫刀立馬、opening-12）、尺寸（4x4）、棋盤（VCCV/VCCV/VHHV/VSSV/S..S）或連結。",
  classTitle: "班級名稱（可不填）",
  create: "建立班級",
};
