import type { Catalogue } from "../en/index.ts";

export const progress: Catalogue["progress"] = {
  score: "总分",
  stars: (stars) => `${stars} 颗星（共 3 颗）`,
  points: (points) => `${points} 分`,
  earned: (stars, points) => `获得 ${stars} 颗星、${points} 分。`,
  oneStar: {
    helped: "这一局用了帮助，所以是一颗星。",
    begunByFriend: "这一局是朋友开的头，所以是一颗星。",
    long: (moves) => `${moves} 步以内过关，就能得第二颗星。`,
  },
  par: (moves) => `最少 ${moves} 步`,
  best: (moves) => `最佳 ${moves} 步`,
  easiest: (moves) => `最简单的一关，只要 ${moves} 步`,
  seal: "过关",

  ladder: "败走华容：352 关",
  opening: (number) => `第 ${number} 关`,
  range: (low, high) => `${low}–${high} 步`,
  cleared: (done, all) => `已过 ${done} / ${all}`,

  records: "我的纪录",
  speedIntro: "和时间赛跑。每次过关，都能看到用时和平均成绩。",
  speedStart: "来一局 4×4",
  speedSettings: "竞速设置",
  recordColumns: ["尺寸", "最少步数", "最短用时"],
  recordsHelp: "只有第一次玩的新棋局，而且没看提示、没有重来，才计入纪录。",
};

export const sound: Catalogue["sound"] = {
  music: "音乐",
  inNewTab: "音乐（在新标签页打开）",
  keepOpen: "让这个标签页开着，就能一边听音乐，一边在另一个标签页里玩。",
  pieces: { menu: "烟岚", play: "夜江" },
};
