import type { Catalogue } from "../en/index.ts";

export const pupil: Catalogue["pupil"] = {
  notHereYet: "还没来。可以用学生卡加入，也可以输入这个名字加入。",
  here: "这位学生已经加入，别人不能再输入这个名字。",
  hereByName: "这位学生是凭名字或号码加入的，没有用卡。一旦用了卡，原来的浏览器就会退出。",
  number: (number) => `名单上的号码：${number}`,
  release: "允许凭名字重新加入",
  card: "学生卡",
  printCard: "打印这张卡",
  lostCard: "卡丢了，或者被别人拿到了",
  confirmNewCard: "作废旧卡，换一张新卡",
  rename: "改名",
  name: "名字",
  saveName: "保存",
  twice: "加入了两次？",
  aboutMerging: (name) =>
    `请选出多余的那一行。“${name}”的名字和学生卡不变，每道题保留较好的成绩。要保留另一个名字，请到那位学生的页面合并。`,
  otherRow: "多余的那一行",
  choose: "请选择",
  merge: "合并这两行",
  confirmMerge: (name) => `确定并入${name}，不能撤销`,
  results: "成绩",
  seeGame: (puzzle) => `看正在做的题：${puzzle}`,
  noResults: "还没有开始做题。",
  remove: "移除这位学生",
  confirmRemove: (name) => `移除${name}及其棋局`,
  did: {
    rename: "名字改好了。",
    merge: "两行已经合并。",
    newCard: "旧卡已作废，用过它的设备都已退出。请打印新卡。",
    release: "下一个输入这个名字的学生可以接着玩。",
  },
};
