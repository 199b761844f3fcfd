import type { Catalogue } from "../en/index.ts";

export const progress: Catalogue["progress"] = {
  score: "总分",
  stars: (stars) => `${stars} 颗星（共 3 颗）`,
  points: (points) => `${points} 分`,
  earned: (stars, points) => `获得 ${stars} 颗星、${points} 分。`,
  par: (moves) => `最少 ${moves} 步`,
  best: (moves) => `最佳 ${moves} 步`,
  easiest: (moves) => `最简单的一关，只要 ${moves} 步`,
  campaignIsHard: (moves) => `下面的“闯关”比较难，第一关就要 ${moves} 步。`,
  learnFirst: "先去学一学",
  seal: "过关",

  ladder: "败走华容：352 关",
  opening: (number) => `第 ${number} 关`,
  chapter: (number) => `第${["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一"][number - 1]}回`,
  chapters: [
    "火烧赤壁",
    "夜奔乌林",
    "子龙设伏",
    "黎明骤雨",
    "葫芦谷口",
    "岔路烽烟",
    "泥泞小道",
    "华容狭路",
    "云长念旧",
    "暂歇南郡",
    "重返许昌",
  ],
  range: (low, high) => `${low}–${high} 步`,
  cleared: (done, all) => `已过 ${done} / ${all}`,

  records: "我的纪录",
  recordColumns: ["尺寸", "最少步数", "最短用时"],
  recordsHelp: "只有第一次玩的新棋局，而且没看提示、没有重来，才计入纪录。",

  endGame: "结束游戏",
  finalScore: "最终得分",
  tally: (levels, stars) => `共过 ${levels} 关，获得 ${stars} 颗星。`,
  endWarning: "结束后，你就离开了这台电脑，下一位玩家会从头开始。你的成绩不会被删除。",
  confirmEnd: "结束并离开",
  keepPlaying: "继续玩",
};

export const sound: Catalogue["sound"] = {
  music: "音乐",
  inNewTab: "音乐（在新标签页打开）",
  effects: "音效",
  keepOpen: "让这个标签页开着，就能一边听音乐，一边在另一个标签页里玩。",
  pieces: { menu: "烟岚", play: "夜江" },
};
