import type { Catalogue } from "../en/index.ts";

export const practice: Catalogue["practice"] = {
  title: "从这里再试一次",
  findBetter: "找一找更好的走法。",
  played: (number, move) => `你第 ${number} 次走的是：${move}。`,
  right: (move) => `对了！${move}，这样走最好。`,
  wrong: (move) => `${move}：还有更好的走法。没关系，再试一次。`,
  shown: (move) => `可以这样走：${move}。试试看！`,
  partial: (move) => `${move}：方向对了，接着走！`,
  tooFar: "刚才那一局，你往这边走过头了。",
  showBetter: "看更好的走法",
  showMe: "告诉我",
  next: "下一题",
  finish: "完成",
  left: (count) => (count ? `后面还有 ${count} 题。` : "这是最后一题。"),
  noScore: "这只是练习，你的成绩不会变。",
  over: "没有要再试的走法了。",
  tally: (found, all) => `一共 ${all} 题，你自己找到了 ${found} 题。`,
  playAgain: "再玩一次这一局",
  toGame: "回到棋局",
  toReview: "回到复盘",

  byStage: "一段一段看",
  part: (row) => (row ? `第 ${row} 行` : "最后两行"),
  longer: (part, played, wouldDo) => `${part}：走了 ${played}，${wouldDo} 步就够了。`,
  asGood: (part, played) => `${part}：走了 ${played}。真棒！`,
  unfinished: (part, played, wouldDo) =>
    `${part}：已经走了 ${played}，还没排好。从这一段的开头算，${wouldDo} 步就够了。`,
  comparison: "和最短的解法比一比",
  compared: (shortest, played, exact) =>
    `${exact ? "" : "已知"}最短的解法是 ${shortest}，本局走了 ${played}。一行一行地排常常会多走几步，这没关系。`,
  legend: "实线是本局，虚线是最短的解法，圆点是可以再试一次的走法。",
};
