import type { Catalogue } from "../en/index.ts";

export const roster: Catalogue["roster"] = {
  heading: "新增學生",
  label: "貼上名單，每行一人",
  note: "可以輸入名字，也可以貼上整張試算表。有不清楚的地方，會先請你確認。學生也可以自己加入。",
  add: "新增這些學生",

  added: (added, known) =>
    `${added ? `已新增 ${added} 位學生。` : "沒有新增任何人。"}${known ? `有 ${known} 人已經在班上。` : ""}`,
  read: (names) => `已新增：${names.join("、")}。他們可以用學生卡加入，也可以輸入自己的名字加入。`,
  undo: "復原這次新增",
  undone: (stayed) =>
    stayed ? `已復原，但有 ${stayed} 位學生已經來了，沒有移除。` : "已復原，這次新增的學生都已移除。",
  stayed: (names) => `仍在班上：${names.join("、")}。如果要移除，請在表格裡點這個名字。`,

  check: "核對名單",
  nobodyYet: (reason) => `還沒有新增任何人。${reason}`,
  doubts: {
    columns: "看不出哪幾欄是名字。",
    line: (line, text) => `看不出第 ${line} 行（${text}）是不是學生。`,
    namesakes: "有重複的名字，可能是同一個人，也可能是兩個人。",
    noneTicked: "請至少勾選一欄名字，以及有名字的一行。",
    unpaired: "請為每份名單各勾選一欄號碼，或者都不勾選。",
    longName: (line, text, most) =>
      `第 ${line} 行的名字（${text}）太長了，最多 ${most} 個字。請修改貼上的內容，或者不勾選這一行。`,
    longNumber: (line, text, most) =>
      `第 ${line} 行的號碼（${text}）太長了，最多 ${most} 碼。請不要勾選這一欄或這一行。`,
    tooMany: (most) => `一個班級最多 ${most} 人。`,
  },
  tickRows: "請勾選是學生的那幾行。",
  tickBoth: "請勾選名字所在的欄、座號或學號所在的欄（如果有），以及是學生的那幾行。",
  line: "行",
  column: (number) => `第 ${number} 欄`,
  holds: { names: "名字", seats: "號碼" },
  columnTick: (holds, number, cells) => `${holds}在第 ${number} 欄：${cells.join("、")}`,
  lineTick: (line, text) => `第 ${line} 行：${text}`,
  severalColumns: "如果勾選了好幾欄名字，它們是",
  layouts: {
    lists: "並排的幾份名單",
    forwards: "同一個人的姓和名，由左往右讀",
    backwards: "同一個人的姓和名，由右往左讀",
  },
  namesakes: "如果是另一位學生，請勾選",
  notThePupil: (line, text, name, number) =>
    `${text}（第 ${line} 行）不是班上已有的${name}${number ? `（${number} 號）` : ""}`,
  notARepeat: (line, text) => `${text}（第 ${line} 行）是這份名單裡另一位同名的學生`,
  aboutNamesakes: "勾選的會新增進來，名字裡加上數字以便區分。沒勾選的不會重複新增，號碼以這份名單為準。",
  addTicked: "新增勾選的學生",
  edit: "修改貼上的內容",
};
