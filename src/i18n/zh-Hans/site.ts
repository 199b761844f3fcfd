import type { Catalogue } from "../en/index.ts";

export const site: Catalogue["site"] = {
  name: "华容道",
  languageName: "简体中文",
  languages: "语言",
  description: "挪动棋子，助曹操脱身；滑动方块，让数字归位。免费畅玩，无需注册。",
  tagline: "方寸之间，进退有道",
  back: "返回",
  home: "首页",
  more: "更多",
  join: (sentences) => sentences.join(""),
  continue: "继续游戏",
  next: {
    start: "从这里开始",
    startNote: "第一课，一分钟就学会",
    lesson: "下一课",
    lessonNote: "接着上次的学",
    dailyNote: "大家玩的都一样",
  },
  ways: { learnNote: "一步一步来", today: "每日一题", todayNote: "天天有新题", race: "比一比", raceNote: "和朋友比赛" },
  campaign: "闯关",
  classics: "更多经典布局",
  largerBoards: "更大的棋盘",
  underWay: "进行中",
  privacy: "隐私说明",
  stored: (gameDays, classDays, raceDays) => [
    [
      "在你的浏览器里",
      "两个 Cookie 存着随机数，用来认出你的棋局；另外几个记着语言、开关，以及老师要求记住的班级，都保留 400 天。还有一个会把老师没填完的表单保留一小时。断网时走的步会暂存在浏览器里，最多 30 天。本站没有账号，没有广告，也不向其他网站发出请求。",
    ],
    [
      "你的棋局",
      `棋盘、走法、用时，以及是否看过提示。拿到棋局链接的人都可以观战。棋局 ${gameDays} 天没有动就会删除；已过关的只留下开局和成绩，用来计分。“离开这台电脑”和“结束游戏”都不会删除任何东西；在“我的页面”点“删除我的数据”，才会立即全部删除。`,
    ],
    ["你的个人码", "谁有它，谁就能用你的名字玩。数据库里只存打乱后的结果，没有服务器的密钥就没有用。"],
    [
      "在班级里",
      `班级名称和题目，以及每位学生的名字、棋局和最近一次玩的时间。这些老师都能看到；老师还能打印学生的个人码，或者允许用这个名字重新加入，所以请只加入你信任的老师的班级。老师打开排行榜后，知道班级码的人也能看到名字和总成绩。班级 ${classDays} 天没人用就会全部删除，老师也可以随时删除。只有过关的成绩会留下来给你计分，不带名字。`,
    ],
    [
      "在比赛里",
      `每位选手的名字和成绩，知道比赛码的人都能看到。比赛建好 ${raceDays} 天后删除。另有一个 Cookie 记下你拿到棋盘的时刻，保留三小时。`,
    ],
    [
      "在服务器日志里",
      "每次请求的时间、页面类型和结果，不含名字、个人码、Cookie 或 IP。日志和备份保留多久，由本站的管理者决定。",
    ],
  ],
  difficulties: ["入门", "经典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  storeDown: "暂时无法保存或读取棋局。之前走过的棋都还在，请稍后再试。",
  unreachable: "网络断开了。已经走的步都还在。",
  unexpected: "服务器出了点问题，请再试一次。",
};
