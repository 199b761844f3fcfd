import { goalOfShapes } from "../../board/goal.ts";
import { type CourseData, goalFromRows } from "../course.ts";
import lessons from "./course.json" with { type: "json" };
import names from "./lesson-names.json" with { type: "json" };
import { fromRows } from "./text.ts";

export const klotskiCourse: CourseData<keyof typeof lessons> = {
  lessons,
  names,
  figures: {},
  techniques: {
    "clear-the-way": "how-pieces-move",
    "going-back": "past-guan-yu",
    "past-lying-general": "past-guan-yu",
    ring: "one-corner",
    "soldiers-ahead": "soldiers-ahead",
    "soldiers-behind": "soldiers-behind",
    "gaps-together": "soldiers-ahead",
    "soldier-pair": "soldier-pairs",
  },
  readGoal(text) {
    const rows = text.split("/").map((row) => [...row]);
    const { value: board, problem } = fromRows(rows.map((row) => row.map((cell) => (cell === "_" ? "." : cell))));
    if (problem) throw new Error(`An exercise's goal cannot be read (${problem.code}).`);
    return goalFromRows(rows, [...goalOfShapes(board).pieces]);
  },
};
