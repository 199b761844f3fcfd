import type { Catalogue } from "../en/index.ts";

export const coach: Catalogue["coach"] = {
  par: "最少",
  bestFound: "已知最短",
  canBeDone: (amount) => `${amount}就能完成`,
  parIs: (amount, proved) => (proved ? `最少需要 ${amount}。` : `目前找到的最短解法是 ${amount}，可能还有更短的。`),
  workingOut: "正在计算最少步数……",
  refresh: "刷新",
  thinking: "正在思考……",
  helped: "看过提示",

  hint: "提示",
  hintIs: (move) => `提示：${move}。`,
  free: "接着走这枚棋子，不多算一步。",
  toGo: (amount, proved) => (proved ? `离过关还有 ${amount}。` : `离过关不超过 ${amount}。`),
  playIt: "照着走",

  solution: "解法",
  review: "复盘",
  ask: { solution: "演示解法", review: "复盘本局", par: "查看最少步数" },
  countsAsHelp: "过关之前看提示、解法或复盘，都算看过提示。",

  stops: { first: "开头", previous: "上一步", next: "下一步", last: "结尾" },
  play: "播放",
  pause: "暂停",
  speed: "速度",
  speeds: { slow: "慢速", normal: "中速", fast: "快速" },
  atStart: "开局。",
  moveOf: (number, total, move) => `${number} / ${total}：${move}。`,
  shortestSolution: (amount) => `从当前局面起，最少需要 ${amount}。`,
  someSolution: (amount) => `这个解法共 ${amount}，可能还有更短的。`,
  stageOf: (number, total) => `第 ${number} 段，共 ${total} 段。`,
  exercise: (amount) => `这个练习走了 ${amount}。`,
  gameUntouched: "你自己的棋盘不受影响。",

  reviewPending: "正在复盘……",
  reviewReady: "复盘好了。",
  distance: "离过关还有多远",
  summary: (par, played, exact) => `${exact ? "最优解" : "已知最短的解法"}是 ${par}，本局走了 ${played}。`,
  estimates: "这些距离是估计值：棋盘太大或棋局太长，来不及一一证明。",
  legend: "实线是本局，虚线是最优解，圆点是绕远的走法。",
  costlyMoves: (all, shown) =>
    all ? `绕远的走法：${all} 处${shown < all ? `（列出最亏的 ${shown} 处）` : ""}` : "没有绕远的走法",
  costly: (number, move, cost) => `${number}. ${move}，多走了 ${cost}。`,
  better: (move) => `更好的走法：${move}。`,
  everyMove: "每次移动之后的距离",
};
