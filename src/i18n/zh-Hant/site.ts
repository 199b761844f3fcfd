import type { Catalogue } from "../en/index.ts";

export const site: Catalogue["site"] = {
  name: "華容道",
  languageName: "繁體中文",
  languages: "語言",
  description: "挪動棋子，助曹操脫身；滑動方塊，讓數字歸位。免費暢玩，無需註冊。",
  tagline: "方寸之間，進退有道",
  back: "返回",
  home: "首頁",
  more: "更多",
  join: (sentences) => sentences.join(""),
  continue: "繼續遊戲",
  campaign: "闖關",
  classics: "更多經典佈局",
  largerBoards: "更大的棋盤",
  underWay: "進行中",
  difficulties: ["入門", "經典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  noPage: "這個網址沒有對應的頁面。",
  noLevel: (slug) => `沒有叫「${slug}」的關卡。`,
  noGame: (id) => `找不到棋局「${id}」。可能是連結不完整，也可能是棋局已經過期。`,
  wrongSize: (width, height) => `網址裡的棋盤不是 ${width}×${height} 的數字棋盤。`,
  notYours: "只有玩家本人才能改動這一局。你可以觀戰，也可以複製一份接著玩。",
  needsCookies: "本站要靠 Cookie 認出哪些棋局是你的。請允許本站使用 Cookie，再重新整理頁面。",
  crossSite: "這份表單不是從本站送出的，所以沒有做任何改動。請重新整理頁面後重試。",
  badForm: "無法讀取這份表單，所以沒有做任何改動。請重新整理頁面後重試。",
  unexpected: "伺服器出了點問題，請再試一次。",
};
