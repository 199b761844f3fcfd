import type { Catalogue } from "../en/index.ts";
import { weeks } from "./club-weeks.ts";

export const club: Catalogue["club"] = {
  make: "创建现成的社团课",
  about: "零基础，共十周，最后一周比赛。每周都有题目、40 分钟的教案、练习单和答案。",
  chooseOwn: "或者自己选题",

  week: (week) => `第 ${week} 周`,
  weekTitle: (week, title) => `第 ${week} 周：${title}`,
  planOf: (week) => `第 ${week} 周教案`,
  open: (week) => `开放第 ${week} 周`,
  papers: { plan: "教案", worksheet: "练习单", answers: "答案" },
  allPapers: "社团课的教学材料",
  howToPrint: "按 Ctrl+P 打印（Mac 上按 ⌘P）。",
  list: (items) => items.join("、"),

  plan: {
    notOpen: "在教师页开放这一周以后，学生才能看到这些题。",
    edited: "你改过这一周的题目。下面列出的是改过的题目，但教学建议说的仍是原来的题目。",
    idea: "本周要点",
    joining: "学生输入班级码和名字就能加入。班级码在这里：",
    show: "投影示范（5 分钟）",
    playTogether: "打开这道题，请全班说出怎么走：",
    thenWatch: "再看这道题的示范：",
    ask: "就第一道题提问（5 分钟）",
    play: "学生做题（20 分钟）",
    whilePlaying: (hint) =>
      `不必人人做完。如果你也想不出来，就点“${hint}”。做得快的学生可以试着用更少的步数再做一遍，或者只动口、不动手地教同学。`,
    stuck: "学生容易卡住的地方",
    worksheet: "练习单（10 分钟）",
    aboutWorksheet: "每人打印一张，用铅笔作答。也可以撕几张小纸片当棋子，摆一摆。",
    warmUp: "热身（10 分钟）",
    contest: "投影比赛（25 分钟）",
    aboutContest:
      "四轮题目已经替你填好：两轮曹操，两轮数字。建好比赛后，打开它的投影页。学生在班级页面就能找到比赛。大家准备好了，再开始每一轮。",
    roundOfMoves: (moves) => `${moves}步`,
    setUpContest: "准备比赛",
    askAfter: "赛后提问（5 分钟）",
    spareWorksheet: "练习单（等待时做，或带回家做）",
  },

  tasks: {
    movable: "圈出现在就能滑进空格（灰色）的每一块。",
    home: "圈出已经在自己家里的每一块。",
    draw: "在心里走完这几步，再画出棋盘的样子。",
    order: "这几张图的顺序乱了。每次只动一块，请按先后写上序号。",
    solve: (amount) => `用 ${amount}从“开始”走到“结束”。写出每一步动哪一块、往哪边走。`,
  },
  start: "开始",
  end: "结束",
  blankBoard: "用来画图的空棋盘",
  forTeacher: "教师用。",
  shadedMoved: "深色的是动过的棋子。",
  inTurn: (moves) => `从第 1 张图起：${moves.join("；")}。`,
  otherWays: "别的走法只要结果相同，也算对。",

  weeks,
};
