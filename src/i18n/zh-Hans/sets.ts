import type { Catalogue } from "../en/index.ts";

export const sets: Catalogue["sets"] = {
  newClass: "给全班布置题目",
  intro: (puzzles, days) =>
    `先选最多 ${puzzles} 道题，以后每周都能再加。师生都不用注册，班级在最后一次使用后保留 ${days} 天。`,
  classTitle: "班级名称（可不填）",
  create: "创建班级",

  list: "题目，按顺序每行一道",
  examples: "可以写关卡（第 12 关）、大小（4×4）、课名（移动空格），或者本站任何一道题的链接。也可以粘贴棋盘。",
  setTitle: "这组题的名称（可不填）",
  toEditor: "自己摆一道题",
  pick: "勾选想要的题目",
  shelf: "选哪一类题",
  showShelf: "显示",
  suggested: "入门推荐",
  dealtOnce: "大家同一局",
  movesLine: (moves) => `${moves} 步`,
  freshBoard: (amount) => `${amount}的新棋局`,
  lessonOf: (exercises) => `课程：${exercises} 道练习`,
  famous: "有名的布局（难）",
  addByTyping: "打字添加一组题",
  typeInstead: "改用打字输入",
  chosen: "还选了这些",

  heading: "题组",
  summary: (puzzles, hidden) => `${puzzles} 道题${hidden ? "，学生看不到" : ""}`,
  addSet: "添加一组题",
  add: "添加这组题",
  correct: "修改",
  correctSet: "修改题组",
  correcting: "留下的题目，题号和成绩都不变。删去的题目，成绩会一起删除，但学生的得分仍然保留。",
  save: "保存这组题",
  hide: "隐藏",
  show: "显示",
  remove: "删除这组题",
  confirmRemove: "永久删除这组题和它的成绩",

  cards: {
    title: "打印学生卡",
    intro: "打印本页，沿虚线剪开。凭卡可以在任何设备上以该学生的身份继续，所以请只发给本人。",
    none: "还没有学生。请先在教师页粘贴名单。",
    missing: (pupils) => `有 ${pupils} 名学生还没有个人码。`,
    make: "生成个人码",
    howTo: (address) => `扫码，或到 ${address} 输入个人码`,
    qr: (name) => `${name}的二维码`,
  },

  remember: {
    offer: "让这个浏览器记住本班",
    warning: (page) => `请只在自己的电脑上使用：用这台电脑的人都能从“${page}”进入本页。`,
    remember: "记住",
    forget: "不再记住",
    forgotten: "这个浏览器已不再记住该班级，原来的教师链接仍然有效。",
    heading: "你的班级",
    another: "新的班级",
  },
};
