import type { Catalogue } from "../en/index.ts";

export const glance: Catalogue["glance"] = {
  totals: (here, pupils, solved, finished) =>
    `全班 ${pupils} 人，在場 ${here} 人。共完成 ${solved} 題，${finished} 人已全部做完。`,
  helpFirst: (names) => `可能卡住了（最久的在前）：${names.join("、")}。`,
  nobodyStuck: "看起來沒有人卡住。",
  nobodyYet: "還沒有學生。打開投影頁，學生輸入班級碼就能加入。也可以在「學生」裡新增名單。",
  total: (solved, puzzles) => `${solved} / ${puzzles}`,
  away: (total) => `${total} · 不在`,
  needs: {
    stopped: (puzzle) => `第 ${puzzle} 題停住了`,
    circling: (puzzle) => `第 ${puzzle} 題在繞圈`,
    notBegun: (puzzle) => `第 ${puzzle} 題沒動手`,
  },
  solvedBy: (pupils) => `${pupils} 人完成`,
  otherSet: "（換一組看）",
  printSet: "列印這組題",
  sections: { table: "詳細表格和成績", pupils: "學生：名單和學生卡" },
};
