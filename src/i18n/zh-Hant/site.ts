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
  privacy: "我們保存哪些資料",
  stored: (gameDays, classDays) => [
    [
      "在你的瀏覽器裡",
      "一個 Cookie 存著一串亂數，用來認出你的棋局；另外幾個記著語言和開關，都保留 400 天。本站沒有帳號，沒有廣告，也不向其他網站發出請求。",
    ],
    [
      "你的棋局",
      `棋盤、走法、用時，以及是否用過輔助。拿到棋局連結的人都可以觀戰。棋局 ${gameDays} 天沒有動就會刪除；已過關的只留下開局和成績，用來計分。點「結束遊戲」，這個瀏覽器就和這一切再無關聯。`,
    ],
    [
      "在班級裡",
      `班級名稱和題目，以及每位學生的暱稱或座號和棋局。這些老師都能看到；老師開啟排行榜後，知道班級碼的人也能看到名字和總成績。${classDays} 天後全部刪除，老師也可以隨時刪除。`,
    ],
    [
      "在伺服器日誌裡",
      "每次請求的時間、頁面類型和結果，不含名字、Cookie 或 IP。日誌和備份保留多久，由本站的管理者決定。",
    ],
  ],
  difficulties: ["入門", "經典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  storeDown: "暫時無法儲存或讀取棋局。之前走過的棋都還在，請稍後再試。",
  unreachable: "暫時連不上伺服器，請再試一次。",
  unexpected: "伺服器出了點問題，請再試一次。",
};
