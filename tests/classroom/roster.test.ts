import { expect, test } from "vitest";
import { readRoster } from "../../src/classroom/roster.ts";

test.each([
  "王小明\nAnn Lee\n李华",
  "\ufeff姓名\r\n王小明\r\n\r\nAnn Lee\r\n李华\r\n",
  "三年二班\n王小明\nAnn Lee\n李华",
  ...["Spring term", "Room 12", "Otters:", "Otters 2026–27", "三(2)班学生", "第一学期", "育才小学"].map(
    (title) => `${title}\n王小明\nAnn Lee\n李华`,
  ),
  "Spring term\n1\t王小明\n2\tAnn Lee\n3\t李华",
  "1\t王小明\n2\tAnn Lee\n\t\n3\t李华",
  "Spring term\n\nSeat\tName\n01\t王小明\n02\tAnn Lee\n03\t李华",
  "Class 3B\n1,王小明\n2,Ann Lee\n3,李华",
  "座號，姓名\n１，王小明\n２，Ann Lee\n３，李华",
  '"Name";"No."\n"王小明";"1"\n"Ann Lee";"2"\n"李华";"3"',
  "座号 姓名\n1号 王小明\n2. Ann Lee\n3李华",
  "王小明 1\nAnn Lee 2\n李华 3",
  ",1,王小明,\n,2,Ann Lee,\n,3,李华,",
  "学号\t姓名\t性别\n1\t王小明\t男\n2\tAnn Lee\t\n3\t李华\t女",
  "学号\t姓名\nS01\t王小明\nS02\tAnn Lee\nS03\t李华",
])("reads %j", (text) => {
  expect(readRoster(text).value).toEqual(["王小明", "Ann Lee", "李华"]);
});

test.each([
  ["1\n02\n3号", ["1", "02", "3号"]],
  ["May 5\n3月1日\nTRUE\n=1+1", ["May 5", "3月1日", "TRUE", "=1+1"]],
  ["1\t王伟\n2\t李华\n3\t王伟", ["1 王伟", "李华", "3 王伟"]],
  ["May 5\nJune 6", ["May 5", "June 6"]],
  ["5 May\n6 June", ["5 May", "6 June"]],
  ["May 5\nAnn 6", ["May", "Ann"]],
  ["班超\n王小学", ["班超", "王小学"]],
  ["Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]],
  ['1,"Lee, Ann"\n2,"Bo ""B"" Wu"', ["Lee, Ann", 'Bo "B" Wu']],
])("keeps the names in %j", (text, names) => {
  expect(readRoster(text).value).toEqual(names);
});

test.each([
  ["姓名\n\n", { code: "noRoster" }],
  ["Ann\n\nBo\nann", { code: "repeatedName", line: 4, first: 1 }],
  [`Ann\n${"x".repeat(25)}`, { code: "badLine", line: 2 }],
  ["Ann\nLee, Bo\nCy", { code: "unclearLine", line: 2 }],
  ["1\tAnn\n2\t\n3\tCy", { code: "unclearLine", line: 2 }],
  ["1\tAnn\t2\tBo", { code: "unclearLine", line: 1 }],
  ["Otters\n1\tAnn\n2\tBo", { code: "unclearLine", line: 1 }],
  ["1 张三 男\n2 李四 女", { code: "unclearLine", line: 1 }],
])("refuses %j", (text, problem) => {
  expect(readRoster(text).problem).toMatchObject(problem);
});
