import { goalOfShapes } from "../../board/goal.ts";
import { type CourseData, goalFromRows } from "../course.ts";
import lessons from "./course.json" with { type: "json" };
import figures from "./figures.json" with { type: "json" };
import names from "./lesson-names.json" with { type: "json" };
import { fromRows } from "./text.ts";

export const klotskiCourse: CourseData<keyof typeof lessons> = {
  lessons,
  names,
  figures,
  techniques: {
    "clear-the-way": "in-the-way",
    "gaps-together": "gaps-together",
    "soldier-pair": "soldier-pairs",
    "soldiers-ahead": "soldiers-ahead",
    "soldiers-behind": "soldiers-behind",
    ring: "ring",
    "past-lying-general": "past-guan-yu",
    "going-back": "going-back",
  },
  tour: {
    lessons: ["heng-dao-ending", "heng-dao-middle", "heng-dao-opening", "heng-dao-whole"],
    stages: [
      { exercise: "heng-dao-opening/2", techniques: ["soldier-pair"] },
      { exercise: "heng-dao-opening/1", techniques: ["soldier-pair", "clear-the-way"] },
      { exercise: "heng-dao-middle/2", techniques: ["going-back", "soldier-pair"] },
      { exercise: "heng-dao-middle/1", techniques: ["soldiers-behind", "ring"] },
      { exercise: "heng-dao-ending/3", techniques: ["ring", "going-back"] },
      { exercise: "heng-dao-ending/2", techniques: ["soldiers-ahead", "soldiers-behind"] },
    ],
  },
  readGoal(text) {
    const rows = text.split("/").map((row) => [...row]);
    const { value: board, problem } = fromRows(rows.map((row) => row.map((cell) => (cell === "_" ? "." : cell))));
    if (problem) throw new Error(`An exercise's goal cannot be read (${problem.code}).`);
    return goalFromRows(rows, [...goalOfShapes(board).pieces]);
  },
};
