import { expect, test } from "vitest";
import { boardsOffered } from "../../src/board/problem.ts";
import { listEntries } from "../../src/classroom/puzzle-list.ts";
import { CATALOGUES, explain } from "../../src/i18n/languages.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { CLASSIC_LEVELS } from "../support/piece-sets.ts";
import { HENG_DAO } from "../support/plain.ts";

const LETTERS = "HAAI\nHAAI\nJBBK\nJNOK\nP..Q";
const TILES = "1 2 3/4 0 5";

const offered = (text) => boardsOffered(readBoard(text).problem);

function taken(text) {
  const { value } = readBoard(text);
  return value?.puzzle.writeBoard(value.board);
}

test.each(["01234", ".BXYZ", "_dcba"])(
  "no level becomes another board with the symbols %s for its kinds",
  (symbols) => {
    const outcomes = { read: 0, offered: 0, lost: [] };
    for (const { slug, board } of CLASSIC_LEVELS) {
      const text = board.replace(/[.CHVS]/g, (shape) => symbols[".CHVS".indexOf(shape)]);
      if (taken(text) === board) outcomes.read++;
      else if (offered(text).includes(board)) outcomes.offered++;
      else outcomes.lost.push(slug);
    }
    expect(outcomes.lost).toEqual([]);
    expect(outcomes.read).toBeGreaterThan(5 * outcomes.offered);
  },
);

test.each([
  ["4114/4114/3333/3333/4..4", ["SCCS/SCCS/HHHH/HHHH/S..S", "SCCS/SCCS/VVVV/VVVV/S..S"]],
  [".11./.11./.22./..../....", [".CC./.CC./.SS./..../....", ".CC./.CC./.HH./..../...."]],
  ["VCCV/VCCV/V00V/VSSV/S..S", ["VCCV/VCCV/V..V/VSSV/S..S", HENG_DAO]],
  ["2 3\n1 2 3 4 0 5", ["1 2/3 4/0 5", TILES]],
  ["1 2 3\n4 6\n7 5 8", ["1 2 3/4 6 0/7 5 8", "1 2 3/0 4 6/7 5 8", "1 2 3/4 0 6/7 5 8"]],
])("offers the readings of %j", (text, boards) => expect(offered(text).sort()).toEqual(boards.sort()));

test.each([
  ["5 4 7 3\n13 8 10 6\n15 12 14 11\n9 1 2  ", "5 4 7 3/13 8 10 6/15 12 14 11/9 1 2 0"],
  ["第一题\n5 4 7 3\n13 8 10 6\n15 12 14 11\n9 1 2", "5 4 7 3/13 8 10 6/15 12 14 11/9 1 2 0"],
  ["5 4 7 3/13 8 10 6/15 12 14 11/9 1 2  ", "5 4 7 3/13 8 10 6/15 12 14 11/9 1 2 0"],
  ["My puzzle, number 7\n\n5 2 1\n4 3", "5 2 1/4 3 0"],
])("a short last row is offered first with its gap at the end: %j", (text, board) => {
  expect(offered(text)[0]).toBe(board);
});

test.each([
  ["KKLL", `KKLL\n${LETTERS}`, HENG_DAO],
  ["wxyz", `Lesson one\nwxyz\n\n${LETTERS}`, HENG_DAO],
  ["K  L", `K  L\n${LETTERS}`, HENG_DAO],
  ["KK", `KK\n${LETTERS}`, HENG_DAO],
  ["ABBC", "ABBC\nABBC\nDEEF", undefined],
  ["KKL", `KKL\n${LETTERS}`, HENG_DAO],
  ["KKLL", `KKLL\n${HENG_DAO}`, HENG_DAO],
  ["KKLL", "KKLL\n2113\n2113\n4556\n4786\n900a", HENG_DAO],
  ["K,K,,L", "K,K,,L\nV,C,C,V\nV,C,C,V\nV,H,H,V\nV,S,S,V\nS,,,S", HENG_DAO],
  ["[KKLL,", 'board = ["KKLL",\n"VCCV",\n"VCCV",\n"VHHV",\n"VSSV",\n"S..S"]', HENG_DAO],
  ["魏延姜维", "魏延姜维\n张曹曹马\n飞操操超\n赵关羽黄\n云卒卒忠\n卒..卒", HENG_DAO],
  ["K:LL", `${LETTERS}\nK:LL`, HENG_DAO],
  ["# # K L", `${LETTERS}\n# # K L`, HENG_DAO],
  ["six 7 8", "six 7 8\n1 2 3\n4 0 5", TILES],
  ["A-B-C", "A-B-C\n1-2-3\n4-0-5", TILES],
  ["6 7 eight", "1 2 3\n4 0 5\n6 7 eight", undefined],
])("%j could be a row, so it is not dropped unasked", (line, text, board) => {
  expect([taken(text), offered(text)]).toEqual([undefined, board ? [board] : []]);
  if (board) expect(readBoard(text).problem.text).toContain(line);
  expect(listEntries(text).map((entry) => taken(entry.text))).toContain(undefined);
});

test("the message about such a line names it, and says what is wrong if it is a row", () => {
  expect(explain(CATALOGUES.en, readBoard(`KKLL\n${LETTERS}`).problem)).toMatch(/“KKLL” could be a row.* has 6/);
});

test.each(["Mine", "Ann:", "第一题", "我的棋局", "横刀立马", "Level 12", "Title,,,"])("%j is only a title", (title) => {
  expect(taken(`${title}\n${LETTERS}`)).toBe(HENG_DAO);
});

test.each(["1-2-3-0\n5-6-7-4", '"1 2 3 0" +\n"5 6 7 4"'])("a list keeps the rows of %j together", (grid) => {
  const entries = listEntries(`1-2-3-4-5-6-7-0-8\n${grid}`);
  expect(entries.map(({ text }) => taken(text))).toEqual(["1 2 3/4 5 6/7 0 8", "1 2 3 0/5 6 7 4"]);
});
