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
  difficulties: ["入门", "经典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  noPage: "这个网址没有对应的页面。",
  noLevel: (slug) => `没有叫“${slug}”的关卡。`,
  noGame: (id) => `找不到棋局“${id}”。可能是链接不完整，也可能是棋局已经过期。`,
  wrongSize: (width, height) => `网址里的棋盘不是 ${width}×${height} 的数字棋盘。`,
  notYours: "只有玩家本人才能改动这一局。你可以观战，也可以复制一份接着玩。",
  needsCookies: "本站要靠 Cookie 认出哪些棋局是你的。请允许本站使用 Cookie，再刷新页面。",
  crossSite: "这份表单不是从本站提交的，所以没有做任何改动。请刷新页面后重试。",
  badForm: "无法读取这份表单，所以没有做任何改动。请刷新页面后重试。",
  unexpected: "服务器出了点问题，请再试一次。",
};
