import type { Catalogue } from "../en/index.ts";

export const joining: Catalogue["joining"] = {
  whichOne: "哪一个是你？",
  hereAlready: "已经来了",
  notInList: "这里没有我的名字",
  notListed: (name) => `老师的名单上没有“${name}”。请看看有没有打错。`,
  addMe: (name) => `我是新同学，加上“${name}”`,
  leaveNameEmpty: "名字可以不填，直接从名单里选。",
};
