import { expect, test } from "vitest";
import { boardsOffered } from "../../src/board/problem.ts";
import { listEntries } from "../../src/classroom/puzzle-list.ts";
import { CATALOGUES, explain } from "../../src/i18n/languages.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { writtenBoards } from "../support/written-boards.ts";

const TRAY = "VCCS/VCCS/VHHV/VSVV/.SV.";
const TILES = "2 8 3/1 0 4/7 6 5";

function read(text) {
  const { value, problem } = readBoard(text);
  return problem ? explain(CATALOGUES.en, problem) : value.puzzle.writeBoard(value.board);
}

test.each([1, 2, 3, 4, 5, 6])("random boards are read, offered or refused, but never misread, with seed %i", (seed) => {
  const wrong = [...writtenBoards(seed)].filter(({ text, board, plain }) => {
    const { value, problem } = readBoard(text);
    return value ? value.puzzle.writeBoard(value.board) !== board : plain && !boardsOffered(problem).includes(board);
  });
  expect(wrong.slice(0, 5).map(({ how, text }) => [how, text, read(text)])).toEqual([]);
});

test.each([
  ["VCCS\nVCCS\nVHHV\nVSVV\n SV", "shapes"],
  ["V C C S\nV C C S\nV H H V\nV S V V\n  S V  ", "shapes"],
  ["VCCSVCCS VHHV VSVV .SV.", "shapes"],
  ["VCCS/VCCS/VHHV/VSVV/-SV-", "shapes"],
  ['["VCCS", "VCCS", "VHHV", "VSVV", " SV "]', "shapes"],
  ["張曹操兵\n飛曹操兵\n趙關羽馬\n雲兵黃超\n　兵忠　", "names"],
  ["张曹曹兵\n张曹曹兵\n赵关关马\n赵兵黄马\n  兵黄  ", "names"],
  ["Zhang Cao Cao zu\nZhang Cao Cao zu\nZhao Guan Guan Ma\nZhao zu Huang Ma\n0 zu Huang 0", "names"],
  ["^##o/v##o/^<>^/vo^v/.ov.", "halves"],
  ["2441/2441/2332/2122/0120", "kinds"],
  ["244a/244b/2332/2c22/0d20", "kinds"],
  ["1002/1003/4556/4786/.98.", "pieces"],
  ["1 0 0 2\n1 0 0 3\n4 5 5 6\n4 7 8 6\n-1 9 8 -1", "pieces"],
  ["$**[/$**]/%++&/%!~&/.=~.", "pieces"],
  ['"VCCS" + "VCCS" + "VHHV" + "VSVV" + " SV "', "shapes"],
  ['String b = "ABBC"\n  + "ABBD"\n  + "EFFG"\n  + "EHIG"\n  + ".JI.";', "pieces"],
  ["['VCCS', 'VCCS', 'VHHV', 'VSVV', '.SV.'].join('\\n')", "shapes"],
  ["Yī Lù Shùn Fēng", "level"],
])("reads %j as %s", (text, notation) => {
  expect([read(text), readBoard(text).value?.notation]).toEqual([TRAY, notation]);
});

test.each([
  "2 8 3\n1   4\n7 6 5",
  "283\n1 4\n765",
  "2 8 3 / 1   4 / 7 6 5",
  "2 8 3 1 - 4 7 6 5",
  "3\n2 8 3 1 0 4 7 6 5",
  "3 3\n2 8 3\n1 X 4\n7 6 5",
  "start = np.array([[2, 8, 3],\n                  [1, 0, 4],\n                  [7, 6, 5]])",
  "int a[3][3] = {{2,8,3},{1,0,4},{7,6,5}};",
  "((2, 8, 3), (1, None, 4), (7, 6, 5))",
  '{"board": [[2,8,3],[1,0,4],[7,6,5]]}',
  "2-8-3-1-0-4-7-6-5",
  "2-8-3\n1-0-4\n7-6-5",
  "2 - 8 - 3 / 1 - x - 4 / 7 - 6 - 5",
  "2-8-3 1-0-4 7-6-5",
  "3x3:2-8-3-1--4-7-6-5",
  "2-8-3-1--1-4-7-6-5",
  "2 8 3\n1 -1 4\n7 6 5",
  "283-104-765",
  "283\n1-4\n765",
  '"2 8 3\\n" "1 0 4\\n" "7 6 5"',
  '"2","8","3"\n"1",".","4"\n"7","6","5"',
  "> 2 8 3\n> 1 0 4\n> 7 6 5",
])("reads a number board from %j", (text) => expect(read(text)).toBe(TILES));

test.each([
  ["1230", "1 2/3 0"],
  [" 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 15 14", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"],
  ["0-1-2-3", "0 1/2 3"],
  ["2-3--1", "2 3/0 1"],
  ["12-30", "1 2/3 0"],
  ["1.2-3.4-0.5", "1 2/3 4/0 5"],
  ["My 2x8 board\n1-2-3-4-5-6-7-8-9-10-11-12-13-14-0-15", "1 2/3 4/5 6/7 8/9 10/11 12/13 14/0 15"],
  ["411./.114/3333/3333/4224", "SCC./.CCS/VVVV/VVVV/SHHS"],
  ["ABBC/ABBC/D**F/DGHF/I..J", "VCCV/VCCV/VHHV/VSSV/S..S"],
  [".曹曹./.曹曹./.关关./..../....", ".CC./.CC./.HH./..../...."],
  ["0x1C", "SCC./.CC./..../..../...."],
])("reads %j", (text, board) => expect(read(text)).toBe(board));

test.each([
  ["2 8 3\n1 4\n7 6 5", "Row 2 of the board is short"],
  ["2 8 3\n1 6 4\n7 5", "Row 3 of the board is short"],
  ["VCCS\nVCCS\nVHHV\nVSVV\nSV", "Row 5 of the board is short"],
  ["[[2,8,3],[1,6,4],[7,5]]", "Row 3 of the board is short"],
  ["4\n2 8 3\n1 0 4\n7 6 5", "4x4, but the board is 3x3"],
  ["2024", "“4” in row 2 is not a tile"],
  ["opening-1\nopening-2", "is not a board"],
  ["NaN,7,8\n1,2,3\n4,0,5", "“NaN” in row 1"],
  ["10 11 4 5\n1   2 3\n6 7 8 9", "Row 2 of the board is short"],
  ["57", "write 0x57"],
  ["Mine\nABBC\nABBD\nEFFG\nEHIGG\n.JI.", "Row 4 of the board has 5"],
  ["张曹曹兵\n张曹曹兵\n赵关关马\n赵兵黄\n空兵黄空", "Row 4 of the board has 3"],
  ["张曹曹兵\n张曹曹兵\n赵孔明马\n赵兵黄马\n空兵黄空", "“孔” in row 3"],
  ["^##o/v##o/^<o^/vo^v/.ov.", "“<” in row 3"],
  ["2441/2441/2332/2112/0120", "marked “2”"],
  ['{"width": 2,\n"height": 2,\n"tiles": [1, 2, 0, 3]}', "another program"],
  ["######\n#abbc#\n#abbc#\n#deef#\n#dghf#\n#i..j#\n##--##", "no goal"],
])("refuses %j", (text, cause) => {
  expect(readBoard(text).value).toBeUndefined();
  expect(read(text)).toMatch(new RegExp(cause));
});

test("a list holds grids among its lines, and keeps a grid with a slip together", () => {
  const list = [
    ["opening-2"],
    ["Ann:", "1 2 3 0", "5 6 7 4"],
    [""],
    ["一路顺风", "VCCS", "VCCS", "VHHV", "VSVV", " SV "],
    ["4x4"],
    [TILES],
    ["1AA2", "1AA2", "3BB4", "3564", "708"],
  ];
  const entries = listEntries(list.flat().join("\r\n"));
  expect(entries.map(({ line, name, text }) => [line, name, text === "4x4" ? text : read(text)])).toEqual([
    [1, undefined, read("opening-2")],
    [2, "Ann", "1 2 3 0/5 6 7 4"],
    [6, undefined, TRAY],
    [12, undefined, "4x4"],
    [13, undefined, TILES],
    [14, undefined, expect.stringContaining("Row 5")],
  ]);
});

test.each([
  [TILES, "↑ ← ↓2", "U L D2"],
  [TRAY, "b5← b4⬇️", "b5L b4D"],
])("takes arrows as moves on %s", (text, arrows, letters) => {
  const { puzzle, board } = openBoard(text);
  expect(readMoves(puzzle, board, arrows)).toEqual({ value: readMoves(puzzle, board, letters).value });
});

test("says when moves work only as the gap's", () => {
  const { puzzle, board } = openBoard("0 1 3/4 2 5/7 8 6");
  const said = (moves) => explain(CATALOGUES.en, readMoves(puzzle, board, moves).problem);
  expect(said("RDRD")).toMatch(/Move 1 .* the gap’s moves.*LULU$/);
  expect(said("RDRL3")).not.toContain("gap’s");
});
