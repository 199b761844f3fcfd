import type { Catalogue } from "../en/index.ts";

export const glance: Catalogue["glance"] = {
  totals: (here, pupils, solved, finished) =>
    `全班 ${pupils} 人，在场 ${here} 人。共完成 ${solved} 题，${finished} 人已全部做完。`,
  helpFirst: (names) => `可能卡住了（最久的在前）：${names.join("、")}。`,
  nobodyStuck: "看起来没有人卡住。",
  nobodyYet: "还没有学生。打开投影页，学生输入班级码就能加入。也可以在“学生”里添加名单。",
  total: (solved, puzzles) => `${solved} / ${puzzles}`,
  away: (total) => `${total} · 不在`,
  needs: {
    stopped: (puzzle) => `第 ${puzzle} 题停住了`,
    circling: (puzzle) => `第 ${puzzle} 题在绕圈`,
    notBegun: (puzzle) => `第 ${puzzle} 题没动手`,
  },
  solvedBy: (pupils) => `${pupils} 人完成`,
  otherSet: "（换一组看）",
  printSet: "打印这组题",
  sections: { table: "详细表格和成绩", pupils: "学生：名单和学生卡" },
};
