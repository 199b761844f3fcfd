import type { Catalogue } from "../en/index.ts";

export const daily: Catalogue["daily"] = {
  title: "每日一題",
  titleOf: (date) => `${date}的每日一題`,
  easy: "簡單題",
  harderPuzzles: "難一點的題",
  play: "開始",
  tryIt: "我也試試",
  harder: "試試難一點的",
  another: "再玩一題",
  seeResults: "看看成績",
  replay: "這一局是練習，成績只算第一次的。",
  rules:
    "大家玩的是同樣的題。成績只算第一次的，走過的每一步都算，退回去或重來也一樣。沒看提示的排在看過提示的前面；圖裡淺色的是看過提示的。",

  shortDate: ({ month, date }) => `${month}月${date}日`,
  fullDate: ({ year, month, date }) => `${year}年${month}月${date}日`,
  month: ({ year, month }) => `${year}年${month}月`,
  weekdays: ["星期一", "星期二", "星期三", "星期四", "星期五", "星期六", "星期日"],
  shortWeekdays: ["一", "二", "三", "四", "五", "六", "日"],
  marks: { today: "，今天", onTime: "，當天完成", late: "，後來補做" },
  thisWeek: (days) => `這個星期完成的日子：${days.join("、") || "還沒有"}。`,

  noStreak: "做完今天的一題，蓋個紅章吧！",
  inARow: (days) => `已連續 ${days} 天`,
  streak: (days) => `已連續 ${days} 天！`,
  comeBack: "明天再來吧。",
  keepGoing: "今天也做一題吧。",
  streakRule: "當天做完任意一題，就能蓋一個紅章。",
  dayTurns: (zone) => `每天半夜 12 點（${zone}）換新題。`,

  firstTry: (result) => `第一次：${result}`,
  helped: "看過提示",
  unaided: "沒看提示",
  first: "你是第一個做出來的！",
  others: (players) => `還有 ${players} 人做出來了。`,
  beaten: (players) => `你超過了 ${players} 人。`,
  tied: (players) => `你和 ${players} 人一樣好。`,
  behind: "你也做到了！",
  plot: (least) => `大家的成績圖。最少的用了 ${least}。`,
  you: "你",
  orMore: (amount) => `${amount}或更多`,
  tellFriend: "告訴朋友",

  badDate: (text) => `「${text}」不是日期。請按年、月、日來寫，比如 2026-03-01。`,
  tooEarly: (first) => `那一天沒有題目。最早的題目是${first}的。`,
  notYet: (date) => `${date}還沒到，到那天再來吧。`,
};
