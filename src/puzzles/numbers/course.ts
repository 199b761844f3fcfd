import { type CourseData, goalFromRows } from "../course.ts";
import lessons from "./course.json" with { type: "json" };
import names from "./lesson-names.json" with { type: "json" };

export const numberCourse: CourseData<keyof typeof lessons> = {
  lessons,
  names,
  figures: {},
  techniques: {},
  readGoal(text) {
    const rows = text.split("/").map((row) => row.split(" "));
    const tiles = rows.flatMap((row, y) =>
      row.flatMap((name, x) => (Number(name) ? [{ x, y, w: 1, h: 1, name }] : [])),
    );
    return goalFromRows(
      rows,
      tiles.sort((a, b) => Number(a.name) - Number(b.name)),
    );
  },
};
