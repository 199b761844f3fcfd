import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const map = (...args) =>
  spawnSync(process.execPath, ["run", "-A", "src/main.ts", "map", ...args], { encoding: "utf8" });

test("prints a board's counts, as a table or as JSON", () => {
  expect(map("横刀立马").stdout).toMatch(/^Positions +25,955\n.*Shortest solutions +256\n.*Rooms +411\n/s);
  expect(JSON.parse(map("横刀立马", "--json").stdout)).toMatchObject({
    positions: 25_955,
    solutions: 256,
    rooms: 411,
    doors: 445,
    furthest: { moves: 93 },
  });
});

test("writes every room and door for Graphviz", () => {
  const { stdout } = map("横刀立马", "--dot");
  expect([
    stdout.match(/^ {2}r\d+ \[/gm).length,
    stdout.match(/ -- /g).length,
    stdout.match(/color=red/g).length,
  ]).toEqual([411, 445, 17]);
});

test.each([
  [["moving-day", "--dot"], 1, /not about one piece alone/],
  [["1 2/0 3"], 2, /number board/],
  [[], 2, /takes a board/],
])("refuses %j", (args, status, cause) => {
  expect(map(...args)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
});
