import { expect, test } from "vitest";
import { splitRoster } from "../../src/actions/classroom/split-roster.ts";
import { guessTicks } from "../../src/classroom/roster.ts";
import { distinctNames } from "../../src/classroom/roster-matching.ts";
import { readTicked } from "../../src/classroom/roster-ticks.ts";

function read(text) {
  const rows = splitRoster(text).value;
  const { ticks, doubt } = guessTicks(rows);
  const entries = readTicked(rows, ticks).value;
  return { doubt, names: distinctNames(entries, []).value, numbers: entries.map(({ number }) => number) };
}

const THREE = ["王小明", "Ann Lee", "李华"];
const CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (101)\n";
const CANVAS_PUPILS = '    Points Possible,,,,,10\n"Moss, Tia",11,S1,tmoss,7B,9\n"Vale, Ravi",12,S2,rvale,7B,8';

test.each([
  ...[
    "王小明\nAnn Lee\n李华",
    "\ufeff姓名\r\n王小明\r\n\r\nAnn Lee\r\n李华\r\n",
    "1\t王小明\n2\tAnn Lee\n\t\n3\t李华",
    "Spring term\n\nSeat\tName\n01\t王小明\n02\tAnn Lee\n03\t李华",
    "座號，姓名\n１，王小明\n２，Ann Lee\n３，李华",
    '"Name";"No."\n"王小明";"1"\n"Ann Lee";"2"\n"李华";"3"',
    "座号 姓名\n1号 王小明\n2. Ann Lee\n3李华",
    "姓名\n1、王小明\n2、Ann Lee\n3、李华",
    "王小明 1\nAnn Lee 2\n李华 3",
    "- 王小明\n- Ann Lee\n- 李华",
    ",1,王小明,\n,2,Ann Lee,\n,3,李华,",
    "| No | Name |\n|---|---|\n| 1 | 王小明 |\n| 2 | Ann Lee |\n| 3 | 李华 |",
    "学号\t姓名\t性别\n1\t王小明\t男\n2\tAnn Lee\t\n3\t李华\t女\n班主任：张老师",
    '学号\t姓名\t住址\nS01\t王小明\t"一街\n二号"\nS02\tAnn Lee\n学号\t姓名\t住址\nS03\t李华',
  ].map((text) => [text, THREE]),
  ["姓名,性别,姓名,性别\n林小禾,女,周大川,男\n何一舟,男,许晴,女", ["林小禾", "周大川", "何一舟", "许晴"]],
  ["座號\t姓名\t座號\t姓名\n1\t林小禾\t3\t周大川\n2\t何一舟\t4\t許晴", ["林小禾", "何一舟", "周大川", "許晴"]],
  [
    "Last Name,First Name,Email Address,Quiz 1\n,,Points,20\nMoss,Tia,tia@example.org,18\nVale,Ravi,ravi@example.org,15",
    ["Tia Moss", "Ravi Vale"],
  ],
  [
    '"First name","Last name","Email address"\n"Tia","Moss","tia@example.org"\n"Ravi Jon","Vale","ravi@example.org"',
    ["Tia Moss", "Ravi Jon Vale"],
  ],
  ["First name\tLast name\nTia\tMoss\nRavi\tVale", ["Tia Moss", "Ravi Vale"]],
  ["Last name,First name\nDate,\nDate,Aki\nPoints,Jo", ["Aki Date", "Jo Points"]],
  ["名字,姓氏\n小禾,林\n大川,周", ["林小禾", "周大川"]],
  [`${CANVAS}${CANVAS_PUPILS}\n"Student, Test",15,,,7B,`, ["Moss, Tia", "Vale, Ravi"]],
  [`${CANVAS},,,,,Manual Posting\n${CANVAS_PUPILS}`, ["Moss, Tia", "Vale, Ravi"]],
  ["序号\t姓名\n1\t林小禾\n2\t周大川\n3\t\n合计\t2", ["林小禾", "周大川"]],
  ["#,姓名\n1,林小禾\n2,林小禾", ["1 林小禾", "2 林小禾"]],
  ["Name;Class\nMoss, Tia;7B\nVale, Ravi;7B", ["Moss, Tia", "Vale, Ravi"]],
  ["1\n02\n3号", ["1", "02", "3号"]],
  ["班超\n王小学\n王 明", ["班超", "王小学", "王 明"]],
  ["Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]],
  ['1, "Lee, Ann"\n2,"Bo ""B"" Wu"\n3,Cy "C" Li', ["Lee, Ann", 'Bo "B" Wu', 'Cy "C" Li']],
])("reads %j at once", (text, names) => {
  expect(read(text)).toMatchObject({ names, doubt: undefined });
});

test.each([
  ...["三年二班", "华容道兴趣小组", "快乐的小水獭", "Spring term", "Room 12", "Otters:", "Otters 2026–27", "氏名"].map(
    (title) => [`${title}\n王小明\nAnn Lee\n李华`, "line", THREE],
  ),
  ["Otters\nTia Moss\nRavi Vale", "line", ["Tia Moss", "Ravi Vale"]],
  ["Otters\n1\tAnn\n2\tBo", "line", ["Ann", "Bo"]],
  ["出席番号,氏名\n1,森川ひな\n2,谷口そら", "line", ["森川ひな", "谷口そら"]],
  ["1\nAnn\n2\nBo", "line", ["Ann", "Bo"]],
  ["Ann\nBo\nMay 5", "line", ["Ann", "Bo", "May 5"]],
  ["No,Name\n1,Ann\nBo\n3,Cy", "line", ["Ann", "Cy"]],
  ["Name\nMoss, Tia\nVale, Ravi", "columns", ["Moss Tia", "Vale Ravi"]],
  ["1\tAnn\t3\tCy\n2\tBo", "columns", ["Ann", "Bo", "Cy"]],
  ["学号,姓名\n2.03E+11,张三", "columns", ["张三"]],
  ["```\nAnn\nBo\n```", "line", ["Ann", "Bo"]],
  ["1 Ann 2 Bo", "columns", ["Ann", "Bo"]],
  ["1 张三 男\n2 李四 女", "columns", ["张三", "李四"]],
  ["张三、李四、王五", "columns", ["张三", "李四", "王五"]],
  ["张三 李四 王五", "columns", ["张三", "李四", "王五"]],
  ["姓名,性别,姓名,电话\n张三,男,张大,1", "columns", ["张三", "张大"]],
])("asks about %j", (text, code, names) => {
  expect(read(text)).toMatchObject({ names, doubt: { code } });
});

test.each([
  ["序号,学号,座号,姓名\n1,2026001,7号,张三", "7"],
  ['序号,学号,姓名\n1,="0012",张三', "0012"],
  [CANVAS + CANVAS_PUPILS, "S1"],
])("keeps the number that the pupil knows in %j", (text, number) => {
  expect(read(text).numbers[0]).toBe(number);
});

test.each([
  [" \n,,\n", { code: "noRoster" }],
  ['Ann\n\n"Bo\nCy', { code: "openQuote", line: 3 }],
  ["Ann\n".repeat(501), { code: "bigRoster" }],
  ["Ann,".repeat(101), { code: "bigRoster" }],
])("refuses paste %#", (text, problem) => {
  expect(splitRoster(text).problem).toMatchObject(problem);
});
