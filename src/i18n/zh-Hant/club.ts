import type { Catalogue } from "../en/index.ts";
import { weeks } from "./club-weeks.ts";

export const club: Catalogue["club"] = {
  make: "建立現成的社團課",
  about: "零基礎，共十週，最後一週比賽。每週都有題目、40 分鐘的教案、練習單和答案。",
  chooseOwn: "或者自己選題",

  week: (week) => `第 ${week} 週`,
  weekTitle: (week, title) => `第 ${week} 週：${title}`,
  planOf: (week) => `第 ${week} 週教案`,
  open: (week) => `開放第 ${week} 週`,
  papers: { plan: "教案", worksheet: "練習單", answers: "答案" },
  allPapers: "社團課的教學材料",
  howToPrint: "按 Ctrl+P 列印（Mac 上按 ⌘P）。",
  list: (items) => items.join("、"),

  plan: {
    notOpen: "在教師頁開放這一週以後，學生才能看到這些題。",
    edited: "你改過這一週的題目。下面列出的是改過的題目，但教學建議說的仍是原來的題目。",
    idea: "本週要點",
    joining: "學生輸入班級碼和名字就能加入。班級碼在這裡：",
    show: "投影示範（5 分鐘）",
    playTogether: "打開這道題，請全班說出怎麼走：",
    thenWatch: "再看這道題的示範：",
    ask: "就第一道題提問（5 分鐘）",
    play: "學生做題（20 分鐘）",
    whilePlaying: (hint) =>
      `不必人人做完。如果你也想不出來，就點「${hint}」。做得快的學生可以試著用更少的步數再做一遍，或者只動口、不動手地教同學。`,
    stuck: "學生容易卡住的地方",
    worksheet: "練習單（10 分鐘）",
    aboutWorksheet: "每人列印一張，用鉛筆作答。也可以撕幾張小紙片當棋子，擺一擺。",
    warmUp: "熱身（10 分鐘）",
    contest: "投影比賽（25 分鐘）",
    aboutContest:
      "四輪題目已經替你填好：兩輪曹操，兩輪數字。建好比賽後，打開它的投影頁。學生在班級頁面就能找到比賽。大家準備好了，再開始每一輪。",
    roundOfMoves: (moves) => `${moves}步`,
    setUpContest: "準備比賽",
    askAfter: "賽後提問（5 分鐘）",
    spareWorksheet: "練習單（等待時做，或帶回家做）",
  },

  tasks: {
    movable: "圈出現在就能滑進空格（灰色）的每一塊。",
    home: "圈出已經在自己家裡的每一塊。",
    draw: "在心裡走完這幾步，再畫出棋盤的樣子。",
    order: "這幾張圖的順序亂了。每次只動一塊，請按先後寫上序號。",
    solve: (amount) => `用 ${amount}從「開始」走到「結束」。寫出每一步動哪一塊、往哪邊走。`,
  },
  start: "開始",
  end: "結束",
  blankBoard: "用來畫圖的空棋盤",
  forTeacher: "教師用。",
  shadedMoved: "深色的是動過的棋子。",
  inTurn: (moves) => `從第 1 張圖起：${moves.join("；")}。`,
  otherWays: "別的走法只要結果相同，也算對。",

  weeks,
};
