import type { Catalogue } from "../en/index.ts";

export const settings: Catalogue["settings"] = {
  title: "设置",
  intro: "改动会马上保存在这个浏览器里。",
  byEar: "键盘与读屏",
  needsScript: "这些设置需要 JavaScript。",
  switches: {
    "swap-arrows": "对调方向键与 Shift + 方向键",
    brief: "简短朗读",
    "spell-columns": "把字母读成单词（b4 读作 bravo 4）",
    "hide-clock": "隐藏计时",
    effects: "音效",
  },
};
