import type { Catalogue } from "../en/index.ts";

export const coach: Catalogue["coach"] = {
  par: "最少",
  bestFound: "已知最短",
  canBeDone: (amount) => `${amount}就能完成`,
  parIs: (amount, proved) => (proved ? `最少需要 ${amount}。` : `目前找到的最短解法是 ${amount}，可能還有更短的。`),
  workingOut: "正在計算最少步數……",
  refresh: "重新整理",
  thinking: "正在思考……",
  helped: "看過提示",

  hint: "提示",
  hintIs: (move) => `提示：${move}。`,
  free: "接著走這枚棋子，不多算一步。",
  toGo: (amount, proved) => (proved ? `離過關還有 ${amount}。` : `離過關不超過 ${amount}。`),
  playIt: "照著走",

  solution: "解法",
  review: "覆盤",
  ask: { solution: "示範解法", review: "覆盤本局", par: "查看最少步數" },
  countsAsHelp: "過關之前看提示、解法或覆盤，都算看過提示。",

  stops: { first: "開頭", previous: "上一步", next: "下一步", last: "結尾" },
  play: "播放",
  pause: "暫停",
  speed: "速度",
  speeds: { slow: "慢速", normal: "中速", fast: "快速" },
  atStart: "開局。",
  moveOf: (number, total, move) => `${number} / ${total}：${move}。`,
  shortestSolution: (amount) => `從目前局面起，最少需要 ${amount}。`,
  someSolution: (amount) => `這個解法共 ${amount}，可能還有更短的。`,
  stageOf: (number, total) => `第 ${number} 段，共 ${total} 段。`,
  exercise: (amount) => `這個練習走了 ${amount}。`,
  gameUntouched: "你自己的棋盤不受影響。",

  reviewPending: "正在覆盤……",
  reviewReady: "覆盤好了。",
  distance: "離過關還有多遠",
  summary: (par, played, exact) => `${exact ? "最佳解" : "已知最短的解法"}是 ${par}，本局走了 ${played}。`,
  estimates: "這些距離是估計值：棋盤太大或棋局太長，來不及一一證明。",
  legend: "實線是本局，虛線是最佳解，圓點是繞遠的走法。",
  costlyMoves: (all, shown) =>
    all ? `繞遠的走法：${all} 處${shown < all ? `（列出最虧的 ${shown} 處）` : ""}` : "沒有繞遠的走法",
  costly: (number, move, cost) => `${number}. ${move}，多走了 ${cost}。`,
  better: (move) => `更好的走法：${move}。`,
  everyMove: "每次移動之後的距離",
};
