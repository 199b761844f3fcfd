import type { Catalogue } from "../en/index.ts";

export const players: Catalogue["players"] = {
  join: "加入班级",
  yourName: "昵称或座位号",
  joinButton: "加入",
  teacherSees: "老师会看到这个名字和你在班级里的棋局。",
  notMe: "不是我",
};
