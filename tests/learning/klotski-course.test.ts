import { describe, expect, test } from "vitest";
import { pieceAt } from "../../src/board/board.ts";
import { meets } from "../../src/board/goal.ts";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { exerciseSetup, exercisesOf, findExercise, findLesson } from "../../src/learning/courses.ts";
import { figuresOf } from "../../src/learning/figures.ts";
import { TOUR_STAGES } from "../../src/learning/tour.ts";
import { klotskiCourse } from "../../src/puzzles/klotski/course.ts";
import { klotski } from "../../src/puzzles/klotski/index.ts";
import { MANOEUVRES, manoeuvresIn } from "../../src/puzzles/klotski/manoeuvres.ts";
import { runsIn } from "../../src/puzzles/klotski/seen-moves.ts";
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { shapeOf, writeBoard } from "../../src/puzzles/klotski/text.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { think } from "../../src/tools/manoeuvres/thinker.ts";
import { mirror, shortestWays, watch } from "../../src/tools/manoeuvres/ways.ts";
import { HENG_DAO } from "../support/plain.ts";
import { createSite } from "../support/site.ts";
import released from "./released-klotski-course.json" with { type: "json" };

const solver = createKlotskiSolver();
const exercises = exercisesOf("klotski");
const startOf = (exercise) => exerciseSetup(exercise).board;
const stagesOf = (exercise) => [...solver.stages(startOf(exercise), { goal: exercise.goal })];
const firstWay = (exercise) => shortestWays(startOf(exercise)).next().value;

test("a released exercise keeps its board, and whatever won it still wins it", () => {
  for (const [lesson, listed] of Object.entries(released)) {
    for (const [i, { board, goal }] of listed.entries()) {
      const now = findExercise(`${lesson}/${i + 1}`);
      expect([now.board, now.goal.gaps]).toEqual([board, []]);
      expect(klotskiCourse.readGoal(goal).pieces).toEqual(expect.arrayContaining(now.goal.pieces));
    }
  }
});

test("a goal is at most three pieces, and its aim names each kind", () => {
  const names = { C: /Cao Cao|to the exit/, H: /Guan Yu|lying general/, V: /general/, S: /soldier/ };
  for (const { id, lesson, number, goal } of exercises) {
    const aim = CATALOGUES.en.learn.lessons[lesson].aims[number - 1];
    expect(goal.pieces.length, id).toBeLessThanOrEqual(3);
    for (const piece of goal.pieces) expect(aim).toMatch(names[shapeOf(piece)]);
  }
});

test("every figure has a caption, is shown somewhere, and has arrows that start on its pieces", () => {
  const shown = new Map(exercises.flatMap(figuresOf).map((figure) => [figure.id, figure]));
  expect([...shown.keys()].sort()).toEqual(Object.keys(klotskiCourse.figures).sort());
  for (const { id, goal, arrows } of shown.values()) {
    for (const t of Object.values(CATALOGUES)) expect(t.learn.figures[id], id).toBeTruthy();
    for (const [first] of arrows) expect(pieceAt(goal, first), id).toBeGreaterThanOrEqual(0);
  }
});

describe.each(["clear-the-way", ...Object.keys(MANOEUVRES)])("the lesson on %s", (technique) => {
  const { exercises } = findLesson(klotskiCourse.techniques[technique]);

  test("has a figure and several boards, and only the last has no prompt", () => {
    expect(new Set(exercises.map(({ board }) => board)).size).toBeGreaterThanOrEqual(4);
    expect(exercises.filter(({ unprompted }) => unprompted)).toEqual(exercises.slice(-1));
    for (const exercise of exercises.slice(0, -1)) expect(figuresOf(exercise), exercise.id).not.toEqual([]);
  });

  test("needs it in every shortest way, and the coach names it", () => {
    for (const exercise of exercises) {
      const start = startOf(exercise);
      for (const way of shortestWays(start)) {
        expect(manoeuvresIn(watch(start, way))[0] ?? "clear-the-way", `${exercise.id}: ${way}`).toBe(technique);
      }
      expect(stagesOf(exercise).map((stage) => stage.technique)).toEqual([technique]);
    }
  });
});

describe("the tour", () => {
  const stages = TOUR_STAGES.map(({ exercise }) => exercise);
  const ways = stages.map((exercise) =>
    stagesOf(exercise)
      .map(({ text }) => text)
      .join(" "),
  );
  const moves = watch(openBoard(HENG_DAO).board, ways.join(" "));
  const rest = [...moves];
  const parts = ways.map((way) => rest.splice(0, way.split(" ").length));

  test("joins up into the 81 moves of 横刀立马", () => {
    expect(parts.map(([{ before }]) => writeBoard(before))).toEqual(stages.map(({ board }) => board));
    expect(moves).toHaveLength(81);
  });

  test("points out only manoeuvres that end in the stage, and positions that it passes through", () => {
    for (const [i, { exercise, techniques }] of klotskiCourse.tour.stages.entries()) {
      for (const technique of techniques.filter((name) => name !== "clear-the-way")) {
        const ends = [...runsIn(moves, MANOEUVRES[technique])].map((run) => run.at(-1));
        expect(
          ends.some((end) => parts[i].includes(end)),
          `${exercise} ${technique}`,
        ).toBe(true);
      }
      for (const { id, goal } of figuresOf(stages[i])) {
        expect(
          parts[i].some(({ before }) => meets(before, goal)),
          id,
        ).toBe(true);
      }
    }
  });

  test("has an overview, which its exercises lead to and which leads to each stage and its lessons", async () => {
    const page = await (await createSite().visitor().get("/learn/heng-dao-whole/3")).follow("See all six stages");
    const sections = page.all(".tour-stage");
    expect(sections.map((section) => section.querySelector("h2").textContent.slice(0, 7))).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => `Stage ${n}`),
    );
    expect([...sections[3].querySelectorAll("a")].map((link) => link.getAttribute("href"))).toEqual([
      "/learn/soldiers-behind",
      "/learn/ring",
      "/learn/heng-dao-middle/1/watch",
      "/learn/heng-dao-middle/1",
    ]);
  });
});

describe("the last three exercises", () => {
  const [earlier, last] = [exercises.slice(0, -3), exercises.slice(-3)];

  test("are whole boards with no prompt, as long as their aims say", () => {
    const lengths = last.map(({ board }) => solver.solve(openBoard(board).board, { unit: "moves" }).length);
    expect(lengths).toEqual([15, 25, 39]);
    for (const [i, { lesson, number, goal, unprompted }] of last.entries()) {
      expect([unprompted, goal.pieces]).toEqual([true, klotskiCourse.readGoal("..../..../..../.CC./.CC.").pieces]);
      for (const t of Object.values(CATALOGUES)) expect(t.learn.lessons[lesson].aims[number - 1]).toContain(lengths[i]);
    }
  });

  test("are no level, and no earlier exercise passes through them", () => {
    const passed = earlier.flatMap((each) =>
      watch(startOf(each), firstWay(each)).map(({ before }) => writeBoard(before)),
    );
    const seen = new Set([...passed, ...klotski.levels.map(({ board }) => board)]);
    expect(last.filter(({ board }) => seen.has(board) || seen.has(mirror(board)))).toEqual([]);
  });

  test("are won by planning one step of Cao Cao at a time, which 横刀立马 is not", () => {
    const random = seeded(1);
    for (const exercise of last) {
      const most = 2 * firstWay(exercise).split(" ").length;
      for (let i = 0; i < 50; i++) expect(think(startOf(exercise), most, random), exercise.id).toBeDefined();
    }
    expect(think(openBoard(HENG_DAO).board, 2 * 81, random)).toBeUndefined();
  });
});
