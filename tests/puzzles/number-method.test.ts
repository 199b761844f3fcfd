import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon, meets } from "../../src/board/goal.ts";
import { exerciseSetup, exercisesOf } from "../../src/learning/courses.ts";
import { replayMoves } from "../../src/puzzles/moves.ts";
import { methodGroups } from "../../src/puzzles/numbers/instructions.ts";
import { numberStages } from "../../src/puzzles/numbers/stages.ts";
import { deal, fromTiles, isSolvable, toTiles } from "../../src/puzzles/numbers/tiles.ts";
import { seeded, shuffle } from "../../src/puzzles/random.ts";
import { openBoard, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { solveNumbers } from "../support/plain.ts";

const stepsOf = (board, text) => replayMoves(SIZED_PUZZLE, board, text);
const after = (board, text) => advance(board, stepsOf(board, text));
const first = (board, options) => numberStages(board, options).next().value;
const stagesOf = (text, options) => [...numberStages(openBoard(text).board, options)];
const told = (stages) => stages.map(({ technique, text }) => `${technique} ${text}`);

/** The tiles of the groups that come before a stage's own. */
function finishedBefore(size, stage) {
  const groups = methodGroups(size).map(({ tiles }) => tiles);
  const own = groups.findIndex((tiles) => tiles.join() === stage.tiles.join());
  return groups.slice(0, own).flat();
}

/** What the stage's sentence allows the pair's tiles to do, as "small" or "big" and the way it slides. */
const PAIR_SLIDES = {
  "row-trap": /^(smallD )?(bigR )?smallD $/,
  "row-back": /^bigL $/,
  "row-join": /^(small. )+$/,
  "row-home": /^(bigR )?smallU $/,
  "column-trap": /^(smallR )?(bigD )?smallR $/,
  "column-back": /^bigU $/,
  "column-join": /^(small. )+$/,
  "column-home": /^(bigD )?smallL $/,
};

test("the groups are rows, then columns, then the last three", () => {
  const groups = methodGroups({ width: 4, height: 4 }).map(({ tiles }) => tiles);
  expect(groups.join(" · ")).toBe("1 · 2 · 3,4 · 5 · 6 · 7,8 · 9,13 · 10,14 · 11,12,15");
});

test.each([
  [2, 2, 10],
  [3, 2, 300],
  [2, 3, 300],
  [3, 3, 200],
  [4, 4, 50],
  [2, 10, 5],
  [10, 2, 5],
  [10, 10, 1],
])("on %i×%i, each stage does what its sentence says, and leaves finished tiles alone", (width, height, deals) => {
  const random = seeded(width * height);
  for (let i = 0; i < deals; i++) {
    let board = deal({ width, height }, random);
    for (const stage of [...numberStages(board)]) {
      const steps = stepsOf(board, stage.text);
      const finished = finishedBefore(board, stage);
      expect(steps.filter(({ piece }) => finished.includes(piece + 1))).toEqual([]);
      const role = { [stage.tiles[0]]: "small", [stage.tiles[1]]: "big" };
      const slides = steps.map(({ piece, direction }) => (role[piece + 1] ? `${role[piece + 1]}${direction} ` : ""));
      if (stage.technique in PAIR_SLIDES) expect(slides.join("")).toMatch(PAIR_SLIDES[stage.technique]);
      for (const step of steps) {
        const isHome = stage.tiles.every((tile) => SIZED_PUZZLE.isHome(board, board.pieces[tile - 1]));
        expect(isHome || meets(board, stage.goal), "the stage goes on after it is done").toBe(false);
        board = advance(board, [step]);
      }
      expect(meets(board, stage.goal)).toBe(true);
    }
    expect(isWon(board)).toBe(true);
  }
});

test("a pair that is trapped is set up, freed, put back, joined and brought home", () => {
  const techniques = (text) => stagesOf(text).map(({ technique }) => technique);
  const all = (line) => ["wait", "trap", "back", "join", "home"].map((step) => `${line}-${step}`);
  expect(techniques("1 2 3 8/15 6 0 4/7 9 11 13/10 12 14 5").slice(0, 5)).toEqual(all("row"));
  expect(techniques("1 2 3 4/5 6 7 8/9 15 14 11/12 13 0 10").slice(0, 5)).toEqual(all("column"));
});

test("the last three go the short way round, and a pair that is one slide from home is not undone", () => {
  const last = "1 2 3/4 8 5/7 6 0";
  expect(stagesOf(last).map(({ length }) => length)).toEqual([solveNumbers(last).length]);
  expect(told(stagesOf("1 2 0/4 5 3/7 8 6"))).toEqual(["walk U", "last-three U"]);
});

/** Any solvable board that keeps these tiles where they are. It stands for the end of any route to a goal. */
function shuffledAround(board, kept, random) {
  const tiles = toTiles(board);
  const cells = [...tiles.keys()].filter((cell) => !kept.includes(tiles[cell]));
  do {
    const loose = shuffle(
      cells.map((cell) => tiles[cell]),
      random,
    );
    for (const [i, cell] of cells.entries()) tiles[cell] = loose[i];
  } while (!isSolvable(board, tiles));
  return fromTiles(board, tiles);
}

test.each([
  [2, 2, 5],
  [3, 2, 200],
  [2, 3, 200],
  [3, 3, 200],
  [4, 4, 40],
  [5, 3, 20],
  [3, 5, 20],
  [10, 2, 5],
  [2, 10, 5],
  [6, 6, 2],
])("on %i×%i, no goal comes twice on the way to the win, however each one is met", (width, height, deals) => {
  const random = seeded(width + 10 * height);
  for (let i = 0; i < deals; i++) {
    const met = new Set();
    for (let board = deal({ width, height }, random); !isWon(board); ) {
      const stage = first(board);
      const name = `${stage.technique} ${stage.tiles}`;
      expect(met.has(name), name).toBe(false);
      met.add(name);
      const kept = [...finishedBefore(board, stage), ...stage.goal.pieces.map((piece) => +piece.name)];
      board = shuffledAround(after(board, stage.text), kept, random);
    }
  }
});

test("a begun goal stays while it makes sense", () => {
  const trapped = openBoard("1 2 4 3/14 7 6 0/5 10 9 8/15 13 12 11").board;
  const begun = first(trapped);
  const asked = (text, options) => first(after(trapped, text), options);
  // 3 has come out of the corner, and then gone left where it should have gone down.
  expect([asked("DRUL").technique, asked("DRUL", { begun }).technique]).toEqual(["row-wait", "row-trap"]);
  expect(asked("DRUL", { begun }).goal).toEqual(begun.goal);
  // 2 has left its home.
  expect(asked("RRD", { begun })).toMatchObject({ technique: "walk", tiles: ["2"] });
  // The goal has been met.
  expect(asked(begun.text, { begun }).technique).toBe("row-back");
});

test.each(exercisesOf("numbers"))("the coach finishes $id wherever the player has strayed", (exercise) => {
  const random = seeded(exercise.number);
  let { board } = exerciseSetup(exercise);
  let begun;
  for (let i = 0; i < 300 / board.pieces.length; i++) {
    const stages = [...numberStages(board, { goal: exercise.goal, begun })];
    expect(isWon(after(board, stages.map(({ text }) => text).join("")))).toBe(true);
    expect(stages.filter(({ length }) => length === 0)).toEqual([]);
    begun = stages[0];
    const ways = board.pieces.flatMap((_, piece) => SIZED_PUZZLE.routes(board, piece));
    board = advance(board, shuffle(ways, random)[0]);
  }
});
