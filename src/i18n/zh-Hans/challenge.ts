import type { Catalogue } from "../en/index.ts";

export const challenge: Catalogue["challenge"] = {
  sameStart: "挑战朋友（同一开局）",
  invite: (ask, amount) =>
    ({ beat: `挑战朋友：少于 ${amount}`, match: `挑战朋友：追平 ${amount}`, open: `挑战朋友：${amount}` })[ask],
  andTime: (invitation, time) => `${invitation}（目标用时 ${time}）`,
  helpedNote: "这一局看过提示，所以链接会注明，也不带用时。",
  untimedNote: "这一局没能计时，所以链接不带用时。",

  toBeat: "挑战",
  toMatch: "追平",
  timeToBeat: "目标用时",
  ask: (ask, amount) =>
    ({
      beat: `朋友用了 ${amount}，你能更少吗？`,
      match: `朋友用了 ${amount}，不能再少了。你也能做到吗？`,
      open: `朋友用了 ${amount}。`,
    })[ask],
  askTime: (time) => `目标用时 ${time}。`,
  friendWasHelped: "你的朋友看过提示。",

  yours: {
    helped: "这一局用过帮助，挑战不算数。",
    beaten: "挑战成功！",
    matched: "追平了，挑战成功！",
    tied: "和朋友打成平手。",
    missed: "这次没赢，朋友的步数更少。",
  },
  theirs: {
    helped: "朋友用过帮助，挑战不算数。",
    beaten: "朋友挑战成功！",
    matched: "朋友追平了，挑战成功！",
    tied: "朋友和你打成平手。",
    missed: "朋友这次没赢。",
  },
  mine: {
    helped: "我完成了你的挑战，不过用过帮助",
    beaten: "我赢了你的挑战",
    matched: "我追平了你的挑战",
    tied: "我和你打成平手",
    missed: "我这次没赢你",
  },
  quicker: (seconds) => `用时快了 ${seconds} 秒！`,
  slower: (seconds) => `用时慢了 ${seconds} 秒。`,
  sameTime: "用时一模一样。",
  untimed: "这一局没能计时。",
  sendBack: "把成绩发给朋友",
  answer: "赢回来",
};
