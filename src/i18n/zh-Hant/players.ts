import type { Catalogue } from "../en/index.ts";

export const players: Catalogue["players"] = {
  join: "加入班級",
  yourName: "暱稱或座號",
  joinButton: "加入",
  teacherSees: "老師會看到這個名字和你在班級裡的棋局。",
  notMe: "不是我",
};
