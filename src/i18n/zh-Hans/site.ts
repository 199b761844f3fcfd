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
  campaign: "闯关",
  classics: "更多经典布局",
  largerBoards: "更大的棋盘",
  underWay: "进行中",
  privacy: "我们保存什么",
  stored: (gameDays, classDays) => [
    [
      "在你的浏览器里",
      "一个 Cookie 存着一串随机数，用来认出你的棋局；另外几个记着语言和开关，都保留 400 天。本站没有账号，没有广告，也不向其他网站发出请求。",
    ],
    [
      "你的棋局",
      `棋盘、走法、用时，以及是否用过帮助。拿到棋局链接的人都可以观战。棋局 ${gameDays} 天没有动就会删除；已过关的只留下开局和成绩，用来计分。点“结束游戏”，这个浏览器就和这一切再无关联。`,
    ],
    [
      "在班级里",
      `班级名称和题目，以及每位学生的昵称或座位号和棋局。这些老师都能看到；老师打开排行榜后，知道班级码的人也能看到名字和总成绩。${classDays} 天后全部删除，老师也可以随时删除。`,
    ],
    [
      "在服务器日志里",
      "每次请求的时间、页面类型和结果，不含名字、Cookie 或 IP。日志和备份保留多久，由本站的管理者决定。",
    ],
  ],
  difficulties: ["入门", "经典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  storeDown: "暂时无法保存或读取棋局。之前走过的棋都还在，请稍后再试。",
  unreachable: "暂时连不上服务器，请再试一次。",
  unexpected: "服务器出了点问题，请再试一次。",
};
