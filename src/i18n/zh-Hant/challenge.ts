import type { Catalogue } from "../en/index.ts";

export const challenge: Catalogue["challenge"] = {
  sameStart: "挑戰朋友（同一開局）",
  invite: (ask, amount) =>
    ({ beat: `挑戰朋友：少於 ${amount}`, match: `挑戰朋友：追平 ${amount}`, open: `挑戰朋友：${amount}` })[ask],
  andTime: (invitation, time) => `${invitation}（目標用時 ${time}）`,
  helpedNote: "這一局看過提示，所以連結會註明，也不帶用時。",
  untimedNote: "這一局沒能計時，所以連結不帶用時。",

  toBeat: "挑戰",
  toMatch: "追平",
  timeToBeat: "目標用時",
  ask: (ask, amount) =>
    ({
      beat: `朋友用了 ${amount}，你能更少嗎？`,
      match: `朋友用了 ${amount}，不能再少了。你也能做到嗎？`,
      open: `朋友用了 ${amount}。`,
    })[ask],
  askTime: (time) => `目標用時 ${time}。`,
  friendWasHelped: "你的朋友看過提示。",

  yours: {
    helped: "這一局用過幫助，挑戰不算數。",
    beaten: "挑戰成功！",
    matched: "追平了，挑戰成功！",
    tied: "和朋友打成平手。",
    missed: "這次沒贏，朋友的步數更少。",
  },
  theirs: {
    helped: "朋友用過幫助，挑戰不算數。",
    beaten: "朋友挑戰成功！",
    matched: "朋友追平了，挑戰成功！",
    tied: "朋友和你打成平手。",
    missed: "朋友這次沒贏。",
  },
  mine: {
    helped: "我完成了你的挑戰，不過用過幫助",
    beaten: "我贏了你的挑戰",
    matched: "我追平了你的挑戰",
    tied: "我和你打成平手",
    missed: "我這次沒贏你",
  },
  quicker: (seconds) => `用時快了 ${seconds} 秒！`,
  slower: (seconds) => `用時慢了 ${seconds} 秒。`,
  sameTime: "用時一模一樣。",
  untimed: "這一局沒能計時。",
  sendBack: "把成績發給朋友",
  answer: "贏回來",
};
