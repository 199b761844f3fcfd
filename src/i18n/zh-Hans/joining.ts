import type { Catalogue } from "../en/index.ts";

export const joining: Catalogue["joining"] = {
  enterCode: "输入代码",
  anyCode: "班级码、比赛码或个人码",
  go: "确定",
  whatName: "你叫什么名字？",
  whichOne: "哪一个是你？",
  hereAlready: "已经来了",
  notInList: "这里没有我的名字",
  notListed: (name) => `老师的名单上没有“${name}”。请看看有没有打错。`,
  addMe: (name) => `我是新同学，加上“${name}”`,
  leaveNameEmpty: "名字可以不填，直接从名单里选。",
};
