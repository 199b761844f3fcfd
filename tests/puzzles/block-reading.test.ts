import { expect, test } from "vitest";
import { outline } from "../../src/board/outline.ts";
import { listEntries } from "../../src/classroom/puzzle-list.ts";
import { CATALOGUES, explain } from "../../src/i18n/languages.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { readBoard, readUnfinished } from "../../src/puzzles/reading/reader.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { HENG_DAO } from "../support/plain.ts";
import { NOOK, PENNANT, randomPuzzle } from "../support/plain-blocks.ts";

function read(text, reader = readBoard) {
  const { value, problem } = reader(text);
  return value ? value.puzzle.writeBoard(value.board) : explain(CATALOGUES.en, problem);
}

const lines = (grid, cell = "") =>
  grid
    .split("/")
    .map((row) => [...row].join(cell))
    .join("\n");
const json = (grid) => JSON.stringify(grid.split("/").map((row) => [...row]));

const WRITINGS = {
  "in capitals": (start, goal) => `${start} TO ${goal}`,
  "with an arrow": (start, goal) => `${start} -> ${goal}`,
  "in Chinese": (start, goal) => `开局：\n${lines(start)}\n目标：\n${lines(goal)}`,
  "in full-width letters": (start, goal) =>
    `${start} to ${goal}`.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  "in small letters": (start, goal) => `${start} to ${goal}`.toLowerCase(),
  "with a name before it": (start, goal) => `My puzzle: ${start} to ${goal}`,
  "on two lines": (start, goal) => `${start}\n${goal}`,
  "on three lines": (start, goal) => `${start}\nto\n${goal}`,
  "with an empty line between": (start, goal) => `${lines(start)}\n\n${lines(goal)}\n`,
  "with nothing between": (start, goal) => `${lines(start)}\n${lines(goal)}`,
  "from Windows, with a title": (start, goal) =>
    `\uFEFFRoad to Huarong\n\n${lines(start)}\n\n${lines(goal)}\n`.replaceAll("\n", "\r\n"),
  "with headings": (start, goal) => `Start:\n${lines(start)}\n\nGoal:\n${lines(goal)}`,
  "with spaces": (start, goal) => `${lines(start, " ")}\n\n${lines(goal, " ")}`,
  "from a spreadsheet": (start, goal) => `${lines(start, "\t")}\n\t\t\t\n${lines(goal, "\t")}`,
  "with a spare column": (start, goal) => `${lines(start, ";")}\n;;;\n${lines(goal, ";")}\n`.replaceAll("\n", ";\n"),
  "as lists": (start, goal) => `${json(start)} to ${json(goal)}`,
  "as lists on several lines": (start, goal) => `${json(start)}\nto\n${json(goal)}`.replaceAll("],", "],\n  "),
  "side by side": (start, goal) =>
    start
      .split("/")
      .map((row, y) => `${row}   ${goal.split("/")[y]}`)
      .join("\n"),
  "with blanks for walls": (start, goal) => `${lines(start)}\n\n${lines(goal)}`.replaceAll("#", " "),
  "with other gaps": (start, goal) => `${start} to ${goal}`.replaceAll(".", "_"),
};

test.each(Object.entries(WRITINGS))("a start and its goal are read %s", (_, write) => {
  for (const text of [PENNANT, NOOK]) expect(read(write(...text.split(" to ")))).toBe(text);
});

test.each(Object.entries(WRITINGS))("a list has one entry for a start and its goal %s", (_, write) => {
  for (const text of [PENNANT, NOOK]) {
    const list = `opening-1\n\n${write(...text.split(" to "))}\n\n${HENG_DAO}`;
    expect(
      listEntries(list)
        .map((entry) => read(entry.text))
        .slice(1),
    ).toEqual([text, HENG_DAO]);
  }
});

test("a list keeps two whole boards apart, though the second could be the first's goal", () => {
  const [first, second] = ["BAAC/BAAC/DEEF/DGHF/I..J", "BAAC/BAAC/DEEF/DGHF/.IJ."];
  expect(listEntries(`${lines(first)}\n\n${lines(second)}\n${first}\n${PENNANT}`)).toHaveLength(4);
});

test("any puzzle comes back from its text and its link, which has only letters, digits and hyphens", () => {
  const random = seeded(3);
  const texts = [
    ...Array.from({ length: 300 }, (_, i) => randomPuzzle(random, i % 2 ? 12 : 4)),
    ...LEVELS.filter(({ shelf }) => shelf).map(({ board }) => board),
    "TO/TO/.. to ../to/to",
    "AB to BA",
    "../.. to ../..",
  ];
  for (const text of texts) {
    const { puzzle, board } = readUnfinished(text).value;
    const link = puzzle.writeLinkBoard(board);
    expect(link).toMatch(/^[A-Za-z\d-]+$/);
    const canonical = board.lettered ? text : puzzle.writeBoard(board);
    for (const written of [text, link, `https://example.org/play?board=${link}`])
      expect(read(written, readUnfinished)).toBe(canonical);
  }
});

test.each([
  ["BAAC/BAAC/DEEF/DGHF/I..J to ..../..../..../.AA./.AA.", HENG_DAO],
  ["BAAC/BAAC/DEEF/DGHF/I..J to ..../..../..../.aa./.aa.", HENG_DAO],
  [`${HENG_DAO} to ..../..../..../.CC./.CC.`, HENG_DAO],
  [`${HENG_DAO} to ..../..../..../CC../CC..`, "BAAC/BAAC/DEEF/DGHF/I..J to ..../..../..../aa../aa.."],
  ["1122/1134/5..4 to ..11/..11/....", "AABB/AACD/E..D to ..AA/..AA/...."],
  ["AB./... to .../.aa", "AB./... to .../.aa"],
  ["Dad's Puzzler", PENNANT],
  ["ma’s puzzle", "AAABB/CCDDB/EFFGG/EEHHH/..I.. to ...BB/...EB/...EE/...../....."],
  ["L'Ane Rouge", HENG_DAO],
  ["紅驢", HENG_DAO],
  ["Century", read("BAAC/DAAE/DF.E/GF.H/IIJJ")],
  ["庭院 1", read("courtyard-1")],
])("reads %j", (text, board) => expect(read(text)).toBe(board));

test.each([
  ["AB./A.. to ..A/...", /“A” at c1 in the goal is not the shape/],
  ["AB./... to A.A/...", /“A” at c1 in the goal/],
  ["AB./... to ..Z/...", /has “Z” at c1, but the start has no such piece/],
  ["AB./... to ..../...A", /start is 3x2, but the goal is 4x2/],
  ["AB#/... to .../..A", /same walls, but they differ at c1/],
  ["ABA/... to .../..B", /“A” at c1 is not joined/],
  ["aba/... to .../..b", /“a” at c1 is not joined/],
  ["AB./..../... to .../.../..A", /Row 2 of the start has 4 cells, but the others have 3/],
  ["AB./... to .../..%", /“%” in row 2 of the goal is not a piece/],
  ["AB./... to ..a/.aa", /more pieces shaped like “a” than the start’s 2/],
  ["AB./... to .../...", /no goal/],
  ["AB.../#CC../.....", /no goal/],
  ["AB/CD to BA/CD", /no gap/],
  ["../.. to ../..", /no pieces/],
  [`A${".".repeat(12)}/${".".repeat(13)} to ${".".repeat(13)}/${".".repeat(12)}A`, /13 columns and 2 rows/],
  ["ABCDEFGHIJ/KLMNOPQRST/UVWXYZa... to ........../........../.........A", /at most 26 pieces/],
  [`${lines("AABB/AACC/DE../FGHH/FGII")}\n\n${lines("..../..../..../AA../A...")}`, /not the shape/],
])("refuses %j", (text, cause) => expect(read(text)).toMatch(cause));

test("two number boards are not taken for a puzzle of single squares", () => {
  expect(readBoard("1 2 3/4 0 5/7 8 6 to 1 2 3/4 5 6/7 8 0").value).toBeUndefined();
});

test.each([
  [PENNANT, { side: "D", from: 0, length: 2 }],
  [NOOK, { side: "R", from: 0, length: 2 }],
  ["#.#/.A./... to #A#/.../...", { side: "U", from: 1, length: 1 }],
  ["A../.../... to .../.A./...", undefined],
  ["AB./... to .../.BA", undefined],
  ["AA.#/.A../..#. to ...#/AA../.A#.", { side: "D", from: 0, length: 2 }],
  [".AA./..A./#... to ..../AA../#A..", undefined],
])("%s has its gate where the goal's piece can slide out", (text, exit) => {
  expect(openBoard(text).board.exit).toEqual(exit);
});

test("every piece's name tells its shape, in each language", () => {
  const { pieces } = readUnfinished(
    "ABBCCDDD.EEE/FGGC.D...EEE/FGGHHH.II.J./KLL.H.MII.JJ/KNLL.MMM...J/KN....M.OOO./.NN.P.P.OO../....PPP.....",
  ).value.board;
  expect(pieces.map(({ name }) => CATALOGUES.en.board.name(name))).toEqual([
    ...["Small square A", "Lying bar B", "Corner C", "L-shape D", "3 by 2 block E", "Standing bar F", "Big square G"],
    ...["T-shape H", "Big square I", "Z-shape J", "Standing 3-bar K", "Z-shape L", "Cross M", "L-shape N"],
    ...["5-cell shape O", "U-shape P"],
  ]);
  for (const t of Object.values(CATALOGUES))
    for (const { name } of pieces) expect(t.board.name(name)).toMatch(new RegExp(`^[^{}]{2,15}${name[0]}$`));
});

test("an outline goes round a piece and round its hole", () => {
  const cells = (picture) =>
    picture.split("/").flatMap((row, y) => [...row].flatMap((c, x) => (c === "#" ? { x, y } : [])));
  expect(outline(cells("#./##"), { cell: 10, inset: 1 })).toBe("M1 1L9 1L9 11L19 11L19 19L1 19z");
  expect(outline(cells("###/#.#/###"), { cell: 1 })).toBe("M0 0L3 0L3 3L0 3zM2 1L1 1L1 2L2 2z");
  expect(outline(cells("#./.#"), { cell: 1 })).toBe("M0 0L1 0L1 1L0 1zM1 1L2 1L2 2L1 2z");
});
