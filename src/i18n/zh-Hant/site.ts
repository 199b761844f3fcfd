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
  next: {
    start: "從這裡開始",
    startNote: "第一課，一分鐘就學會",
    lesson: "下一課",
    lessonNote: "接著上次的學",
    dailyNote: "大家玩的都一樣",
  },
  ways: { learnNote: "一步一步來", today: "每日一題", todayNote: "天天有新題", race: "比一比", raceNote: "和朋友比賽" },
  campaign: "闖關",
  classics: "更多經典布局",
  largerBoards: "更大的棋盤",
  underWay: "進行中",
  privacy: "隱私說明",
  stored: (gameDays, classDays, raceDays) => [
    [
      "在你的瀏覽器裡",
      "兩個 Cookie 存著隨機數，用來認出你的棋局；另外幾個記著語言、開關，以及老師要求記住的班級，都保留 400 天。還有一個會把老師沒填完的表單保留一小時。斷線時走的步會暫存在瀏覽器裡，最多 30 天。本站沒有帳號，沒有廣告，也不向其他網站發出請求。",
    ],
    [
      "你的棋局",
      `棋盤、走法、用時，以及是否看過提示。拿到棋局連結的人都可以觀戰。棋局 ${gameDays} 天沒有動就會刪除；已過關的只留下開局和成績，用來計分。「離開這台電腦」和「結束遊戲」都不會刪除任何東西；在「我的頁面」點「刪除我的資料」，才會立即全部刪除。`,
    ],
    ["你的個人碼", "誰有它，誰就能用你的名字玩。資料庫裡只存打亂後的結果，沒有伺服器的金鑰就沒有用。"],
    [
      "在班級裡",
      `班級名稱和題目，以及每位學生的名字、棋局和最近一次玩的時間。這些老師都能看到；老師還能列印學生的個人碼，或者允許用這個名字重新加入，所以請只加入你信任的老師的班級。老師開啟排行榜後，知道班級碼的人也能看到名字和總成績。班級 ${classDays} 天沒人用就會全部刪除，老師也可以隨時刪除。只有過關的成績會留下來給你計分，不帶名字。`,
    ],
    [
      "在比賽裡",
      `每位選手的名字和成績，知道比賽碼的人都能看到。比賽建好 ${raceDays} 天后刪除。另有一個 Cookie 記下你拿到棋盤的時刻，保留三小時。`,
    ],
    [
      "在伺服器日誌裡",
      "每次請求的時間、頁面型別和結果，不含名字、個人碼、Cookie 或 IP。日誌和備份保留多久，由本站的管理者決定。",
    ],
  ],
  difficulties: ["入門", "經典", "高手"],
};

export const errors: Catalogue["errors"] = {
  title: "此路不通",
  storeDown: "暫時無法儲存或讀取棋局。之前走過的棋都還在，請稍後再試。",
  unreachable: "網路中斷了。已經走的步都還在。",
  unexpected: "伺服器出了點問題，請再試一次。",
};
