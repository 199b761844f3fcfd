import type { Catalogue } from "../en/index.ts";

export const puzzles: Catalogue["puzzles"] = {
  klotski: {
    title: "华容道",
    blurb: "挪开五虎上将，把曹操送到出口。",
    prompt: "点击或拖动棋子，把曹操移到出口。",
    untitled: () => "自定义棋局",
    counts: [
      ["moves", "步数"],
      ["steps", "格数"],
    ],
    countsHelp: "滑过一个格子算一格，同一枚棋子连续滑动算一步。",
    amount: (n, unit) => `${n} ${unit === "moves" ? "步" : "格"}`,
    examples: "b4DR（先写格子，再用 U、D、L、R 表示上下左右）、曹操 下、关羽在哪",
  },
  numbers: {
    title: "数字华容道",
    blurb: "滑动方块，让数字按顺序排好。",
    prompt: "点击与空格同行或同列的方块，把数字排好。",
    untitled: (width, height) => `数字华容道 ${width}×${height}`,
    counts: [["steps", "步数"]],
    countsHelp: "一个方块滑动一格算一步。",
    amount: (n) => `${n} 步`,
    examples: "R2DLU（用 U、D、L、R 表示方块向上下左右滑，后面可加次数）、7 左、7在哪",
  },
};

export const play: Catalogue["play"] = {
  status: "状态",
  time: "用时",
  controls: "操作",
  undo: "撤销",
  redo: "重做",
  restart: "重新开始",
  sameBoard: "重玩本局",
  newDeal: "换一局",

  moved: (move) => `${move}。`,
  undone: (move) => `已撤销：${move}。`,
  redone: (move) => `已重做：${move}。`,
  selected: (piece) => `已选中${piece}，请选一个空格。`,
  released: (piece) => `已放下${piece}。`,
  played: () => "已按输入走完。",
  restarted: "已回到开局。",
  total: (amount) => `共 ${amount}。`,
  won: "你赢了",
  wonIn: (amount) => `你赢了！共用 ${amount}。`,
  solved: "已过关",
  solvedIn: (amount) => `已过关，共用 ${amount}。`,
  nextLevel: "下一关",
  playAgain: "再玩一次",
  stale: "刚才的页面已经过时，所以没有做任何改动。这是最新的棋盘。",
  offline: "网络断开了。你的走法都还在，恢复后会自动发送。",

  watching: "你正在观看别人的棋局。",
  pauseUpdates: "暂停更新",
  takeCopy: "复制一份接着玩",

  panels: {
    share: "分享",
    coach: "解法与复盘",
    moves: "可走的棋",
    command: "输入指令",
    reading: "逐行读盘",
    history: "走棋记录",
    keys: "按键与设置",
  },
  noMoves: "没有。",
  commandLabel: "走法或指令",
  send: "执行",
  help: (examples) => `可以输入：${examples}、撤销、重做、重新开始、提示、棋盘、第3行、空格、帮助。`,
  noHistory: "还没有走棋。",
  wholeHistory: "全部记录",
  moveText: "棋谱",

  frozenLink: "当前局面的链接",
  positionOnly: "走棋记录太长，链接里放不下，所以只包含当前局面。",
  challenge: (amount) => (amount ? `挑战好友：比 ${amount}更少` : "挑战好友（同一开局）"),
  toBeat: "挑战",
  beaten: (margin) => (margin > 0 ? "挑战成功！" : margin < 0 ? "还没赢过好友。" : "和好友打成平手。"),
  qrCodes: "二维码",
  qrOf: (what) => `二维码：${what}`,
  copy: "复制",
  copied: "已复制。",
  notCopied: "无法自动复制。链接已选中，请手动复制。",
  liveLink: "实时观战的链接",

  keys: {
    intro: "焦点在棋盘上时可用（需要 JavaScript）：",
    arrows: "方向键",
    shiftArrows: "Shift + 方向键",
    explore: "浏览棋盘",
    slide: "滑动",
    enter: "选择棋子或空格",
    swap: "对调方向键与 Shift + 方向键",
    hideClock: "隐藏计时",
  },
};

const way = (word: string): string[] =>
  ["", "向", "往"].flatMap((to) => ["", "移", "走", "滑"].map((go) => to + word + go));

export const commands: Catalogue["commands"] = {
  keywords: {
    undo: ["撤销", "撤消", "悔棋"],
    redo: ["重做"],
    restart: ["重新开始", "重来", "重玩"],
    hint: ["提示"],
    solution: ["解法", "答案"],
    review: ["复盘"],
    par: ["最少", "最少步数"],
    board: ["棋盘", "读盘"],
    gaps: ["空格", "空位"],
    help: ["帮助"],
  },
  directions: { U: way("上"), D: way("下"), L: way("左"), R: way("右") },
  soldier: ["兵", "卒", "小兵", "士兵"],
  row: [/^第?(\d{1,3}|[一二三四五六七八九十])[行排]$/, /^行(\d{1,3})$/],
  where: [/^(.+?)(?:在哪里|在哪儿|在哪|的?位置)$/, /^(?:哪里|在哪里|在哪|位置|找)(.+)$/],
  filler: /^把|再/,
};
