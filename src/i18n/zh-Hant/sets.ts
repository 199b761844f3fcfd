import type { Catalogue } from "../en/index.ts";

export const sets: Catalogue["sets"] = {
  newClass: "出題給全班",
  intro: (puzzles, days) =>
    `先選最多 ${puzzles} 題，以後每週都能再加。師生都不用註冊，班級在最後一次使用後保留 ${days} 天。`,
  classTitle: "班級名稱（可不填）",
  create: "建立班級",

  list: "題目，按順序每行一題",
  examples: "可以寫關卡（第 12 關）、大小（4×4）、課名（移動空格），或者本站任何一道題的連結。也可以貼上棋盤。",
  setTitle: "這組題的名稱（可不填）",
  toEditor: "自己擺一道題",
  pick: "勾選想要的題目",
  shelf: "選哪一類題",
  showShelf: "顯示",
  suggested: "入門推薦",
  dealtOnce: "大家同一局",
  movesLine: (moves) => `${moves} 步`,
  freshBoard: (amount) => `${amount}的新棋局`,
  lessonOf: (exercises) => `課程：${exercises} 道練習`,
  famous: "有名的布局（難）",
  addByTyping: "打字新增一組題",
  typeInstead: "改用打字輸入",
  chosen: "還選了這些",

  heading: "題組",
  summary: (puzzles, hidden) => `${puzzles} 題${hidden ? "，學生看不到" : ""}`,
  addSet: "新增一組題",
  add: "新增這組題",
  correct: "修改",
  correctSet: "修改題組",
  correcting: "留下的題目，題號和成績都不變。刪去的題目，成績會一起刪除，但學生的得分仍然保留。",
  save: "儲存這組題",
  hide: "隱藏",
  show: "顯示",
  remove: "刪除這組題",
  confirmRemove: "永久刪除這組題和它的成績",

  cards: {
    title: "列印學生卡",
    intro: "列印本頁，沿虛線剪開。憑卡可以在任何裝置上以該學生的身分繼續，所以請只發給本人。",
    none: "還沒有學生。請先在教師頁貼上名單。",
    missing: (pupils) => `有 ${pupils} 名學生還沒有個人碼。`,
    make: "產生個人碼",
    howTo: (address) => `掃描，或到 ${address} 輸入個人碼`,
    qr: (name) => `${name}的 QR 碼`,
  },

  remember: {
    offer: "讓這個瀏覽器記住本班",
    warning: (page) => `請只在自己的電腦上使用：用這台電腦的人都能從「${page}」進入本頁。`,
    remember: "記住",
    forget: "不再記住",
    forgotten: "這個瀏覽器已不再記住該班級，原來的教師連結仍然有效。",
    heading: "你的班級",
    another: "新的班級",
  },
};
