import type { Catalogue } from "../en/index.ts";

export const challenge: Catalogue["challenge"] = {
  sameStart: "挑戰好友（同一開局）",
  invite: (ask, amount) =>
    ({ beat: `挑戰好友：少於 ${amount}`, match: `挑戰好友：追平 ${amount}`, open: `挑戰好友：${amount}` })[ask],
  andTime: (invitation, time) => `${invitation}（目標用時 ${time}）`,
  helpedNote: "這一局看過提示，所以連結會註明，也不帶用時。",
  untimedNote: "這一局沒能計時，所以連結不帶用時。",

  toBeat: "挑戰",
  toMatch: "追平",
  timeToBeat: "目標用時",
  ask: (ask, amount) =>
    ({
      beat: `你能少於 ${amount}嗎？`,
      match: `你能追平 ${amount}嗎？這已經是最少的了。`,
      open: `好友用了 ${amount}。`,
    })[ask],
  askTime: (time) => `目標用時 ${time}。`,
  friendWasHelped: "你的朋友看過提示。",

  yours: {
    helped: "這一局用過幫助，挑戰不算數。",
    beaten: "挑戰成功！",
    matched: "追平了，挑戰成功！",
    tied: "和好友打成平手。",
    missed: "這次沒贏。",
  },
  theirs: {
    helped: "好友用過幫助，挑戰不算數。",
    beaten: "好友挑戰成功！",
    matched: "好友追平了，挑戰成功！",
    tied: "好友和你打成平手。",
    missed: "好友這次沒贏。",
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
  sendBack: "把成績發給好友",
  answer: "贏回來",
};
