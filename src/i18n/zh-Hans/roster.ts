import type { Catalogue } from "../en/index.ts";

export const roster: Catalogue["roster"] = {
  heading: "添加学生",
  label: "粘贴名单，每行一人",
  note: "可以输入名字，也可以粘贴整张表格。有不清楚的地方，会先请你确认。学生也可以自己加入。",
  add: "添加这些学生",

  added: (added, known) =>
    `${added ? `已添加 ${added} 名学生。` : "没有添加任何人。"}${known ? `有 ${known} 人已经在班里。` : ""}`,
  read: (names) => `已添加：${names.join("、")}。他们可以用学生卡加入，也可以输入自己的名字加入。`,
  undo: "撤销这次添加",
  undone: (stayed) =>
    stayed ? `已撤销，但有 ${stayed} 名学生已经来了，没有移除。` : "已撤销，这次添加的学生都已移除。",
  stayed: (names) => `仍在班里：${names.join("、")}。如果要移除，请在表格里点这个名字。`,

  check: "核对名单",
  nobodyYet: (reason) => `还没有添加任何人。${reason}`,
  doubts: {
    columns: "看不出哪几列是名字。",
    line: (line, text) => `看不出第 ${line} 行（${text}）是不是学生。`,
    namesakes: "有重复的名字，可能是同一个人，也可能是两个人。",
    noneTicked: "请至少勾选一列名字，以及有名字的一行。",
    unpaired: "请为每份名单各勾选一列号码，或者都不勾选。",
    longName: (line, text, most) =>
      `第 ${line} 行的名字（${text}）太长了，最多 ${most} 个字。请修改粘贴的内容，或者不勾选这一行。`,
    longNumber: (line, text, most) =>
      `第 ${line} 行的号码（${text}）太长了，最多 ${most} 位。请不要勾选这一列或这一行。`,
    tooMany: (most) => `一个班级最多 ${most} 人。`,
  },
  tickRows: "请勾选是学生的那些行。",
  tickBoth: "请勾选名字所在的列、座位号或学号所在的列（如果有），以及是学生的那些行。",
  line: "行",
  column: (number) => `第 ${number} 列`,
  holds: { names: "名字", seats: "号码" },
  columnTick: (holds, number, cells) => `${holds}在第 ${number} 列：${cells.join("、")}`,
  lineTick: (line, text) => `第 ${line} 行：${text}`,
  severalColumns: "如果勾选了几列名字，它们是",
  layouts: {
    lists: "并排的几份名单",
    forwards: "同一个人的姓和名，从左往右读",
    backwards: "同一个人的姓和名，从右往左读",
  },
  namesakes: "如果是另一名学生，请勾选",
  notThePupil: (line, text, name, number) =>
    `${text}（第 ${line} 行）不是班里已有的${name}${number ? `（${number} 号）` : ""}`,
  notARepeat: (line, text) => `${text}（第 ${line} 行）是这份名单里另一名同名的学生`,
  aboutNamesakes: "勾选的会添加进来，名字里带上数字以便区分。没勾选的不会重复添加，号码以这份名单为准。",
  addTicked: "添加勾选的学生",
  edit: "修改粘贴的内容",
};
