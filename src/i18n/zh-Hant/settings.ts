import type { Catalogue } from "../en/index.ts";

export const settings: Catalogue["settings"] = {
  title: "設定",
  intro: "改動會馬上儲存在這個瀏覽器裡。",
  byEar: "鍵盤與讀屏",
  needsScript: "這些設定需要 JavaScript。",
  switches: {
    "swap-arrows": "對調方向鍵與 Shift + 方向鍵",
    brief: "簡短朗讀",
    "spell-columns": "把字母讀成單詞（b4 讀作 bravo 4）",
    "hide-clock": "隱藏計時",
    effects: "音效",
  },
};
