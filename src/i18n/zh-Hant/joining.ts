import type { Catalogue } from "../en/index.ts";

export const joining: Catalogue["joining"] = {
  enterCode: "輸入代碼",
  anyCode: "班級碼、比賽碼或個人碼",
  go: "確定",
  whatName: "你叫什麼名字？",
  whichOne: "哪一個是你？",
  hereAlready: "已經來了",
  notInList: "這裡沒有我的名字",
  notListed: (name) => `老師的名單上沒有「${name}」。請看看有沒有打錯。`,
  addMe: (name) => `我是新同學，加上「${name}」`,
  leaveNameEmpty: "名字可以不填，直接從名單裡選。",
};
