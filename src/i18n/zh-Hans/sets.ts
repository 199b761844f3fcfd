import type { Catalogue } from "../en/index.ts";

export const sets: Catalogue["sets"] = {
  newClass: "给全班布置题目",
  intro: (puzzles, days) => `最多可选 ${puzzles} 道题。师生都不用注册，班级保留 ${days} 天。`,
  pick: "勾选题目",
  dealtOnce: "全班同一局",
  ownPuzzles: "也可以自己列题，每行一道",
  examples: "可以写关卡（横刀立马、opening-12）、尺寸（4x4）、棋盘（VCCV/VCCV/VHHV/VSSV/S..S）或链接。",
  classTitle: "班级名称（可不填）",
  create: "创建班级",
};
