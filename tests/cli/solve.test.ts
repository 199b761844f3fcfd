import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { PENNANT, VAST } from "../support/plain-blocks.ts";
import { cleanUp, temporaryFolder } from "../support/processes.ts";

afterAll(cleanUp);

const solve = (args, input = "") =>
  spawnSync(process.execPath, ["run", "-A", "src/main.ts", "solve", ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, DATA_DIR: temporaryFolder() },
  });

test("solves one board a line, and exits with 2 after a bad one", () => {
  const { status, stdout } = solve(
    ["--json", "--metric", "steps"],
    "VCCV-VCCV-VHHV-VSSV-S00S\r\nVCCV/VCCV\n\n1 2 3/4 5 6/8 7 0\n8 6 7/2 5 4/3 0 1",
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { board: "VCCV/VCCV/VHHV/VSSV/S..S", solvable: true, optimal: true, steps: 116 },
    { error: expect.stringContaining("5 rows") },
    { solvable: false, solution: null },
    { optimal: true, steps: 31 },
  ]);
  expect(status).toBe(2);
});

test("takes a grid on standard input as one board, or refuses it whole", () => {
  const { status, stdout } = solve(["--json"], "3\n1 2 3\n4 5 6\n7   8\n\n1AA2\n1AA2\n3BB4\n3564\n708\n");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ board: "1 2 3/4 5 6/7 0 8", steps: 1 }, { error: expect.stringContaining("Row 5") }]);
  expect(status).toBe(2);
});

test("names the boards that a text could be", () => {
  const { status, stdout } = solve(["--json", "1 2 3/4 5"]);
  const boards = ["1 2 3/4 5 0", "1 2 3/0 4 5", "1 2 3/4 0 5"];
  expect([status, JSON.parse(stdout)]).toEqual([2, { error: expect.stringContaining(boards.join("\n  ")), boards }]);
});

test("solves for the goal with the gap first, on the board as given", () => {
  const board = "1 2 0/3 4 5";
  expect(JSON.parse(solve([board, "--goal", "gap-first", "--json"]).stdout)).toMatchObject({ board, solution: "R2" });
  expect(solve(["1 0/2 3"]).stdout).toContain("--goal gap-first");
});

test("is readable by default, and names a bad flag", () => {
  expect(solve(["1 2 3/4 5 6/0 7 8"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ {2}\. {2}7 {2}8\n\n1 move, 2 steps.*\nL2/),
  });
  expect(solve(["--metric", "miles"])).toMatchObject({ status: 2, stderr: expect.stringContaining("moves or steps") });
});

test("solves block puzzles, and takes a goal that follows its start", () => {
  const grids = PENNANT.replace(" to ", "\n\n").replaceAll("/", "\n");
  const { status, stdout } = solve(["--json"], `${grids}\n\nAB. to B.A\nCentury\n`);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ board: PENNANT, solvable: true, optimal: true, moves: 59 }, { solvable: false }, { moves: 99 }]);
  expect(status).toBe(0);
});

test("gives null for a block puzzle on which it gave up", () => {
  const { status, stdout } = solve(["--json", "--budget-ms", "1"], `${VAST}\n`);
  expect(JSON.parse(stdout)).toMatchObject({ solvable: null, optimal: false, moves: null, solution: null });
  expect(status).toBe(0);
});

test("answers a board that could have a goal, without waiting for the input to end", async () => {
  const child = spawn(process.execPath, ["run", "-A", "src/main.ts", "solve", "--json"]);
  child.stdin.write(`${PENNANT.split(" to ")[0]}\n`);
  const [answer] = await once(child.stdout, "data");
  child.stdin.end();
  expect(JSON.parse(answer).moves).toBe(33);
  await once(child, "exit");
});
