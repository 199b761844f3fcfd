import { expect, test } from "vitest";
import { manoeuvresIn } from "../../src/puzzles/klotski/manoeuvres.ts";
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { shortestWays, watch } from "../../src/tools/manoeuvres/ways.ts";
import { HENG_DAO } from "../support/plain.ts";

const seenIn = (board, moves) => manoeuvresIn(watch(openBoard(board).board, moves));

test.each([
  ["gaps-together", "VHHV/VSSV/.CCS/VCCV/VS.V", "a4U b5L b3D", "a4U b5L a5R"],
  ["soldier-pair", "CC../CC../..../HH../SS..", "b5RR a5RR a4D", "b5RR a5R b5RU a4D"],
  ["soldiers-ahead", ".CC./.CC./.SS./..../....", "b3L c3R b1D", "b3L c3R b1R"],
  ["soldiers-behind", "SCCS/.CC./..../..../....", "b1D a1R d1L", "b1D a1R d1D"],
  ["ring", "CC../CC../VVS./VV../....", "a1R a3UU b3L c3LD b1D", "a1R a3UU b3L c3RD b1D"],
  ["past-lying-general", "CC../CC../HH../..../....", "a3RR a1D", "a3D a1D"],
  ["going-back", "..../.CC./.CC./S.../....", "b2R a4UU c2L", "b2R a4UU c2D"],
])("%s is told from moves that only resemble it", (name, board, real, other) => {
  expect(seenIn(board, real)).toContain(name);
  expect(seenIn(board, other)).not.toContain(name);
});

test("every shortest way is found, whichever soldier goes first", () => {
  const { board } = openBoard("VCCV/VCCV/.SS./V..V/V..V");
  expect([...shortestWays(board)].sort()).toEqual(["b3L c3R b1DDD", "c3R b3L b1DDD"]);
});

test("a stage is named after a manoeuvre in its own moves, or else clears the way", () => {
  const solver = createKlotskiSolver();
  const { board: start } = openBoard(HENG_DAO);
  const stages = [...solver.stages(start, {})];
  const moves = watch(start, stages.map(({ text }) => text).join(" "));
  for (const { technique, length } of stages) expect(manoeuvresIn(moves.splice(0, length))).toContain(technique);
  const [plain] = solver.stages(openBoard("SCCS/.CC./.V../.V../S..S").board, {});
  expect(plain.technique).toBe("clear-the-way");
});
