import type { Catalogue } from "../en/index.ts";

export const daily: Catalogue["daily"] = {
  title: "每日一题",
  titleOf: (date) => `${date}的每日一题`,
  easy: "简单题",
  harderPuzzles: "难一点的题",
  play: "开始",
  tryIt: "我也试试",
  harder: "试试难一点的",
  another: "再玩一题",
  seeResults: "看看成绩",
  replay: "这一局是练习，成绩只算第一次的。",
  rules:
    "大家玩的是同样的题。成绩只算第一次的，走过的每一步都算，退回去或重来也一样。没看提示的排在看过提示的前面；图里浅色的是看过提示的。",

  shortDate: ({ month, date }) => `${month}月${date}日`,
  fullDate: ({ year, month, date }) => `${year}年${month}月${date}日`,
  month: ({ year, month }) => `${year}年${month}月`,
  weekdays: ["星期一", "星期二", "星期三", "星期四", "星期五", "星期六", "星期日"],
  shortWeekdays: ["一", "二", "三", "四", "五", "六", "日"],
  marks: { today: "，今天", onTime: "，当天完成", late: "，后来补做" },
  thisWeek: (days) => `这个星期完成的日子：${days.join("、") || "还没有"}。`,

  noStreak: "做完今天的一题，盖个红章吧！",
  inARow: (days) => `已连续 ${days} 天`,
  streak: (days) => `已连续 ${days} 天！`,
  comeBack: "明天再来吧。",
  keepGoing: "今天也做一题吧。",
  streakRule: "当天做完任意一题，就能盖一个红章。",
  dayTurns: (zone) => `每天半夜 12 点（${zone}）换新题。`,

  firstTry: (result) => `第一次：${result}`,
  helped: "看过提示",
  unaided: "没看提示",
  first: "你是第一个做出来的！",
  others: (players) => `还有 ${players} 人做出来了。`,
  beaten: (players) => `你超过了 ${players} 人。`,
  tied: (players) => `你和 ${players} 人一样好。`,
  behind: "你也做到了！",
  plot: (least) => `大家的成绩图。最少的用了 ${least}。`,
  you: "你",
  orMore: (amount) => `${amount}或更多`,
  tellFriend: "告诉朋友",

  badDate: (text) => `“${text}”不是日期。请按年、月、日来写，比如 2026-03-01。`,
  tooEarly: (first) => `那一天没有题目。最早的题目是${first}的。`,
  notYet: (date) => `${date}还没到，到那天再来吧。`,
};
