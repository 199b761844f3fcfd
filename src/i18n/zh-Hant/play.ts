import type { Catalogue } from "../en/index.ts";

export const puzzles: Catalogue["puzzles"] = {
  klotski: {
    title: "華容道",
    blurb: "挪開五虎上將，把曹操送到出口。",
    prompt: "點選或拖曳棋子，把曹操移到出口。",
    untitled: () => "自訂棋局",
    counts: [
      ["moves", "步數"],
      ["steps", "格數"],
    ],
    countsHelp: "滑過一個格子算一格，同一枚棋子連續滑動算一步。",
    amount: (n, unit) => `${n} ${unit === "moves" ? "步" : "格"}`,
    examples: "b4DR（先寫格子，再用 U、D、L、R 表示上下左右）、曹操 下、關羽在哪",
  },
  numbers: {
    title: "數字華容道",
    blurb: "滑動方塊，讓數字按順序排好。",
    prompt: "點選與空格同一排或同一欄的方塊，把數字排好。",
    untitled: (width, height) => `數字華容道 ${width}×${height}`,
    counts: [["steps", "步數"]],
    countsHelp: "一個方塊滑動一格算一步。",
    amount: (n) => `${n} 步`,
    examples: "R2DLU（用 U、D、L、R 表示方塊向上下左右滑，後面可加次數）、7 左、7在哪",
  },
};

export const play: Catalogue["play"] = {
  status: "狀態",
  time: "用時",
  controls: "操作",
  undo: "復原",
  redo: "重做",
  restart: "重新開始",
  sameBoard: "重玩本局",
  newDeal: "換一局",

  moved: (move) => `${move}。`,
  undone: (move) => `已復原：${move}。`,
  redone: (move) => `已重做：${move}。`,
  selected: (piece) => `已選取${piece}，請選一個空格。`,
  released: (piece) => `已放下${piece}。`,
  played: () => "已按輸入走完。",
  restarted: "已回到開局。",
  total: (amount) => `共 ${amount}。`,
  won: "你贏了",
  wonIn: (amount) => `你贏了！共用 ${amount}。`,
  solved: "已過關",
  solvedIn: (amount) => `已過關，共用 ${amount}。`,
  nextLevel: "下一關",
  playAgain: "再玩一次",
  stale: "剛才的頁面已經過時，所以沒有做任何改動。這是最新的棋盤。",
  offline: "網路中斷了。你的走法都還在，恢復後會自動送出。",

  watching: "你正在觀看別人的棋局。",
  pauseUpdates: "暫停更新",
  takeCopy: "複製一份接著玩",

  panels: {
    share: "分享",
    coach: "解法與復盤",
    moves: "可走的棋",
    command: "輸入指令",
    reading: "逐排讀盤",
    history: "走棋紀錄",
    keys: "按鍵與設定",
  },
  noMoves: "沒有。",
  commandLabel: "走法或指令",
  send: "執行",
  help: (examples) => `可以輸入：${examples}、復原、重做、重新開始、提示、棋盤、第3排、空格、說明。`,
  noHistory: "還沒有走棋。",
  wholeHistory: "全部紀錄",
  moveText: "棋譜",

  frozenLink: "目前局面的連結",
  positionOnly: "走棋紀錄太長，連結裡放不下，所以只包含目前局面。",
  challenge: (amount) => (amount ? `挑戰好友：比 ${amount}更少` : "挑戰好友（同一開局）"),
  toBeat: "挑戰",
  beaten: (margin) => (margin > 0 ? "挑戰成功！" : margin < 0 ? "還沒贏過好友。" : "和好友打成平手。"),
  qrCodes: "QR 碼",
  qrOf: (what) => `QR 碼：${what}`,
  copy: "複製",
  copied: "已複製。",
  notCopied: "無法自動複製。連結已選取，請手動複製。",
  liveLink: "即時觀戰的連結",

  keys: {
    intro: "焦點在棋盤上時可用（需要 JavaScript）：",
    arrows: "方向鍵",
    shiftArrows: "Shift + 方向鍵",
    explore: "瀏覽棋盤",
    slide: "滑動",
    enter: "選擇棋子或空格",
    swap: "對調方向鍵與 Shift + 方向鍵",
    hideClock: "隱藏計時",
  },
};

const way = (word: string): string[] =>
  ["", "向", "往"].flatMap((to) => ["", "移", "走", "滑"].map((go) => to + word + go));

export const commands: Catalogue["commands"] = {
  keywords: {
    undo: ["復原", "撤銷", "悔棋"],
    redo: ["重做"],
    restart: ["重新開始", "重來", "重玩"],
    hint: ["提示"],
    solution: ["解法", "答案"],
    review: ["復盤"],
    par: ["最少", "最少步數"],
    board: ["棋盤", "讀盤"],
    gaps: ["空格", "空位"],
    help: ["說明", "幫助"],
  },
  directions: { U: way("上"), D: way("下"), L: way("左"), R: way("右") },
  soldier: ["兵", "卒", "小兵", "士兵"],
  row: [/^第?(\d{1,3}|[一二三四五六七八九十])[行排列]$/, /^行(\d{1,3})$/],
  where: [/^(.+?)(?:在哪裡|在哪裏|在哪|的?位置)$/, /^(?:哪裡|在哪裡|在哪|位置|找)(.+)$/],
  filler: /^把|再/,
};
