import type { Catalogue } from "../en/index.ts";

export const progress: Catalogue["progress"] = {
  score: "總分",
  stars: (stars) => `${stars} 顆星（共 3 顆）`,
  points: (points) => `${points} 分`,
  earned: (stars, points) => `獲得 ${stars} 顆星、${points} 分。`,
  par: (moves) => `最少 ${moves} 步`,
  best: (moves) => `最佳 ${moves} 步`,
  easiest: (moves) => `最簡單的一關，只要 ${moves} 步`,
  campaignIsHard: (moves) => `下面的「闖關」比較難，第一關就要 ${moves} 步。`,
  learnFirst: "先去學一學",
  seal: "過關",

  ladder: "敗走華容：352 關",
  opening: (number) => `第 ${number} 關`,
  chapter: (number) => `第${["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一"][number - 1]}回`,
  chapters: [
    "火燒赤壁",
    "夜奔烏林",
    "子龍設伏",
    "黎明驟雨",
    "葫蘆谷口",
    "岔路烽煙",
    "泥濘小道",
    "華容狹路",
    "雲長念舊",
    "暫歇南郡",
    "重返許昌",
  ],
  range: (low, high) => `${low}–${high} 步`,
  cleared: (done, all) => `已過 ${done} / ${all}`,

  records: "我的紀錄",
  recordColumns: ["尺寸", "最少步數", "最短用時"],
  recordsHelp: "只有第一次玩的新棋局，而且沒看提示、沒有重來，才計入紀錄。",

  endGame: "結束遊戲",
  finalScore: "最終得分",
  tally: (levels, stars) => `共過 ${levels} 關，獲得 ${stars} 顆星。`,
  endWarning: "結束後，你就離開了這台電腦，下一位玩家會從頭開始。你的成績不會被刪除。",
  confirmEnd: "結束並離開",
  keepPlaying: "繼續玩",
};

export const sound: Catalogue["sound"] = {
  music: "音樂",
  inNewTab: "音樂（在新分頁開啟）",
  effects: "音效",
  keepOpen: "讓這個分頁開著，就能一邊聽音樂，一邊在另一個分頁裡玩。",
  pieces: { menu: "煙嵐", play: "夜江" },
};
