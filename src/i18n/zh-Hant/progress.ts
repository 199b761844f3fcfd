import type { Catalogue } from "../en/index.ts";

export const progress: Catalogue["progress"] = {
  score: "總分",
  stars: (stars) => `${stars} 顆星（共 3 顆）`,
  points: (points) => `${points} 分`,
  earned: (stars, points) => `獲得 ${stars} 顆星、${points} 分。`,
  oneStar: {
    helped: "這一局用了幫助，所以是一顆星。",
    begunByFriend: "這一局是朋友開的頭，所以是一顆星。",
    long: (moves) => `${moves} 步以內過關，就能得第二顆星。`,
  },
  par: (moves) => `最少 ${moves} 步`,
  best: (moves) => `最佳 ${moves} 步`,
  easiest: (moves) => `最簡單的一關，只要 ${moves} 步`,
  seal: "過關",

  ladder: "敗走華容：352 關",
  opening: (number) => `第 ${number} 關`,
  range: (low, high) => `${low}–${high} 步`,
  cleared: (done, all) => `已過 ${done} / ${all}`,

  records: "我的紀錄",
  speedIntro: "和時間賽跑。每次過關，都能看到用時和平均成績。",
  speedStart: "來一局 4×4",
  speedSettings: "競速設定",
  recordColumns: ["尺寸", "最少步數", "最短用時"],
  recordsHelp: "只有第一次玩的新棋局，而且沒看提示、沒有重來，才計入紀錄。",
};

export const sound: Catalogue["sound"] = {
  music: "音樂",
  inNewTab: "音樂（在新分頁開啟）",
  keepOpen: "讓這個分頁開著，就能一邊聽音樂，一邊在另一個分頁裡玩。",
  pieces: { menu: "煙嵐", play: "夜江" },
};
