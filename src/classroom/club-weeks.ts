import type { LessonId } from "../puzzles/registry/courses.ts";
import type { PaperTask } from "./paper-tasks.ts";

// The ready-made club. The two puzzles take turns, and each gets a little longer every time it comes round.
// The catalogues' advice describes these very boards, so change the two together.

export interface Week {
  /** What pupils play: exercises by their ids, and levels by their slugs. */
  puzzles: string[];
  /** The exercises for the projector. The plan draws the first one move by move. */
  show: string[];
  tasks: PaperTask[];
  /** The contest's rounds, each dealt afresh: a board with this par, or of this size. */
  rounds?: (number | string)[];
}

function exercises(lesson: LessonId, ...places: number[]): string[] {
  return places.map((place) => `${lesson}/${place}`);
}

export const WEEKS: readonly Week[] = [
  {
    puzzles: [
      ...exercises("how-pieces-move", 1, 2, 3, 4),
      "opening-1",
      "opening-2",
      "opening-3",
      "opening-4",
      ...exercises("in-the-way", 1, 2, 3, 4),
    ],
    show: ["how-pieces-move/3"],
    tasks: [
      { kind: "movable", from: "opening-5" },
      { kind: "draw", from: "opening-6", moves: 2 },
      { kind: "order", from: "opening-7", moves: 3 },
      { kind: "solve", from: "opening-10", moves: 3 },
    ],
  },
  {
    puzzles: [...exercises("the-gap", 1, 2, 3), ...exercises("walk-a-tile", 1, 2, 3), ...exercises("first-tiles", 1)],
    show: ["walk-a-tile/1", "the-gap/3"],
    tasks: [
      { kind: "movable", from: "first-tiles/1" },
      { kind: "draw", from: "the-gap/1", moves: 2 },
      { kind: "order", from: "the-gap/3", moves: 3 },
      { kind: "solve", from: "walk-a-tile/1", moves: 3 },
    ],
  },
  {
    puzzles: [
      ...exercises("gaps-together", 1, 2),
      ...exercises("soldier-pairs", 1, 2, 3),
      ...exercises("soldiers-ahead", 1, 2, 3),
      "opening-38",
      "opening-42",
    ],
    show: ["soldiers-ahead/1", "soldier-pairs/1"],
    tasks: [
      { kind: "movable", from: "soldier-pairs/3" },
      { kind: "draw", from: "soldier-pairs/1", moves: 3 },
      { kind: "order", from: "opening-16", moves: 3 },
      { kind: "solve", from: "opening-22", moves: 4 },
    ],
  },
  {
    puzzles: [...exercises("first-tiles", 2, 3, 4), ...exercises("last-two", 1, 2, 3)],
    show: ["last-two/2", "first-tiles/3"],
    tasks: [
      { kind: "home", from: "last-two/3" },
      { kind: "draw", from: "first-tiles/3", moves: 3 },
      { kind: "order", from: "last-two/2", moves: 3 },
      { kind: "solve", from: "last-two/3", moves: 4 },
    ],
  },
  {
    puzzles: [
      ...exercises("soldiers-behind", 1, 2, 3),
      ...exercises("one-corner", 1, 2, 3),
      ...exercises("ring", 1, 2),
      "opening-53",
    ],
    show: ["soldiers-behind/1", "one-corner/1"],
    tasks: [
      { kind: "movable", from: "one-corner/3" },
      { kind: "draw", from: "one-corner/1", moves: 3 },
      { kind: "order", from: "soldiers-behind/2", moves: 4 },
      { kind: "solve", from: "opening-28", moves: 4 },
    ],
  },
  {
    puzzles: [...exercises("wrong-way-round", 1, 2, 3, 4), ...exercises("second-row", 1, 2, 3)],
    show: ["wrong-way-round/1", "wrong-way-round/3"],
    tasks: [
      { kind: "home", from: "wrong-way-round/4" },
      { kind: "draw", from: "second-row/2", moves: 3 },
      { kind: "order", from: "wrong-way-round/2", moves: 4 },
      { kind: "solve", from: "wrong-way-round/3", moves: 4 },
    ],
  },
  {
    puzzles: [...exercises("past-guan-yu", 1, 2, 3, 4), ...exercises("going-back", 1, 2), "opening-67", "opening-71"],
    show: ["past-guan-yu/1", "past-guan-yu/4"],
    tasks: [
      { kind: "movable", from: "past-guan-yu/3" },
      { kind: "draw", from: "past-guan-yu/2", moves: 3 },
      { kind: "order", from: "past-guan-yu/4", moves: 4 },
      { kind: "solve", from: "opening-43", moves: 5 },
    ],
  },
  {
    puzzles: [
      ...exercises("last-rows", 1, 2),
      ...exercises("column-trap", 1, 2, 3),
      ...exercises("last-three", 1, 2),
      ...exercises("whole-3x3", 1, 2, 3),
    ],
    show: ["last-rows/2", "whole-3x3/1"],
    tasks: [
      { kind: "home", from: "whole-3x3/1" },
      { kind: "draw", from: "last-three/2", moves: 4 },
      { kind: "order", from: "last-rows/3", moves: 4 },
      { kind: "solve", from: "whole-3x3/2", moves: 5 },
    ],
  },
  {
    puzzles: [
      ...exercises("heng-dao-ending", 1),
      ...exercises("new-boards", 1),
      "opening-74",
      "opening-76",
      "opening-79",
      "opening-89",
      ...exercises("heng-dao-ending", 2),
    ],
    show: ["heng-dao-ending/1", "heng-dao-ending/2"],
    tasks: [
      { kind: "movable", from: "opening-77" },
      { kind: "draw", from: "opening-98", moves: 4 },
      { kind: "order", from: "opening-58", moves: 4 },
      { kind: "solve", from: "opening-60", moves: 5 },
    ],
  },
  {
    puzzles: ["opening-9", "opening-39", ...exercises("last-three", 2), ...exercises("whole-3x3", 1)],
    show: [],
    tasks: [
      { kind: "home", from: "whole-4x4/1" },
      { kind: "draw", from: "opening-65", moves: 4 },
      { kind: "order", from: "whole-3x3/3", moves: 4 },
      { kind: "solve", from: "opening-78", moves: 5 },
    ],
    rounds: [4, "3x2", 7, "3x3"],
  },
];
