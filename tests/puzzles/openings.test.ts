import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { OPENINGS } from "../../src/puzzles/klotski/levels.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { klotskiNeighbours } from "../support/plain.ts";

const mirror = (text) =>
  text
    .split("/")
    .map((row) => [...row].reverse().join(""))
    .join("/");

test("352 ten-piece openings rise smoothly from 3 moves to over 120, with plenty of easy ones", () => {
  const pars = OPENINGS.map(({ par }) => par);
  expect([pars.length, pars[0], pars.at(-1) > 120]).toEqual([352, 3, true]);
  expect(pars.filter((par, i) => i > 0 && (par < pars[i - 1] || par > pars[i - 1] + 4))).toEqual([]);
  expect(pars.filter((par) => par <= 12).length).toBeGreaterThan(60);
  expect(OPENINGS.filter(({ board }) => board.match(/S/g).length !== 4 || board.match(/\./g).length !== 2)).toEqual([]);
  expect(new Set(OPENINGS.map(({ board }) => board.split("H").length)).size).toBe(6);
});

test("no opening is within five moves of another level, or of its mirror image", () => {
  for (const opening of OPENINGS) {
    const depths = new Map([[opening.board, 0]]);
    for (const [board, depth] of depths) {
      if (depth < 5)
        for (const [, next] of klotskiNeighbours(board, "moves")) if (!depths.has(next)) depths.set(next, depth + 1);
    }
    expect(LEVELS.filter(({ board }) => depths.has(board) || depths.has(mirror(board)))).toEqual([opening]);
  }
});

test("the ladder never changes, since scores and links name its rungs by number", () => {
  expect(hash("sha256", OPENINGS.map(({ board }) => board).join()).slice(0, 16)).toBe("01d52c75d20cefb7");
});
