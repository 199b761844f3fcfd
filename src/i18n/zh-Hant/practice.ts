import type { Catalogue } from "../en/index.ts";

export const practice: Catalogue["practice"] = {
  title: "從這裡再試一次",
  findBetter: "找一找更好的走法。",
  played: (number, move) => `你第 ${number} 次走的是：${move}。`,
  right: (move) => `對了！${move}，這樣走最好。`,
  wrong: (move) => `${move}：還有更好的走法。沒關係，再試一次。`,
  shown: (move) => `可以這樣走：${move}。試試看！`,
  partial: (move) => `${move}：方向對了，接著走！`,
  tooFar: "剛才那一局，你往這邊走過頭了。",
  showBetter: "看更好的走法",
  showMe: "告訴我",
  next: "下一題",
  finish: "完成",
  left: (count) => (count ? `後面還有 ${count} 題。` : "這是最後一題。"),
  noScore: "這只是練習，你的成績不會變。",
  over: "沒有要再試的走法了。",
  tally: (found, all) => `一共 ${all} 題，你自己找到了 ${found} 題。`,
  playAgain: "再玩一次這一局",
  toGame: "回到棋局",
  toReview: "回到覆盤",

  byStage: "一段一段看",
  part: (row) => (row ? `第 ${row} 排` : "最後兩排"),
  longer: (part, played, wouldDo) => `${part}：走了 ${played}，${wouldDo} 步就夠了。`,
  asGood: (part, played) => `${part}：走了 ${played}。真棒！`,
  unfinished: (part, played, wouldDo) =>
    `${part}：已經走了 ${played}，還沒排好。從這一段的開頭算，${wouldDo} 步就夠了。`,
  comparison: "和最短的解法比一比",
  compared: (shortest, played, exact) =>
    `${exact ? "" : "已知"}最短的解法是 ${shortest}，本局走了 ${played}。一排一排地完成常常會多走幾步，這沒關係。`,
  legend: "實線是本局，虛線是最短的解法，圓點是可以再試一次的走法。",
};
