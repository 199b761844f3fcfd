import type { Catalogue } from "../en/index.ts";

export const pupil: Catalogue["pupil"] = {
  notHereYet: "還沒來。可以用學生卡加入，也可以輸入這個名字加入。",
  here: "這位學生已經加入，別人不能再輸入這個名字。",
  hereByName: "這位學生是憑名字或號碼加入的，沒有用卡。一旦用了卡，原來的瀏覽器就會退出。",
  number: (number) => `名單上的號碼：${number}`,
  release: "允許憑名字重新加入",
  card: "學生卡",
  printCard: "列印這張卡",
  lostCard: "卡丟了，或者被別人拿到了",
  confirmNewCard: "作廢舊卡，換一張新卡",
  rename: "改名",
  name: "名字",
  saveName: "儲存",
  twice: "加入了兩次？",
  aboutMerging: (name) =>
    `請選出多餘的那一行。「${name}」的名字和學生卡不變，每道題保留較好的成績。要保留另一個名字，請到那位學生的頁面合併。`,
  otherRow: "多餘的那一行",
  choose: "請選擇",
  merge: "合併這兩行",
  confirmMerge: (name) => `確定併入${name}，不能撤銷`,
  results: "成績",
  seeGame: (puzzle) => `看正在做的題：${puzzle}`,
  noResults: "還沒有開始做題。",
  remove: "移除這位學生",
  confirmRemove: (name) => `移除${name}及其棋局`,
  did: {
    rename: "名字改好了。",
    merge: "兩行已經合併。",
    newCard: "舊卡已作廢，用過它的裝置都已退出。請列印新卡。",
    release: "下一個輸入這個名字的學生可以接著玩。",
  },
};
