import { type CourseData, goalFromRows } from "../course.ts";
import lessons from "./course.json" with { type: "json" };
import { numberFigures } from "./figures.ts";
import type { Technique } from "./instructions.ts";
import names from "./lesson-names.json" with { type: "json" };

const techniques: Record<Technique, keyof typeof lessons> = {
  gap: "the-gap",
  walk: "walk-a-tile",
  "row-wait": "last-two",
  "row-join": "last-two",
  "row-home": "last-two",
  "row-trap": "wrong-way-round",
  "row-back": "wrong-way-round",
  "column-wait": "last-rows",
  "column-join": "last-rows",
  "column-home": "last-rows",
  "column-trap": "column-trap",
  "column-back": "column-trap",
  "last-three": "last-three",
};

export const numberCourse: CourseData<keyof typeof lessons> = {
  lessons,
  names,
  figures: numberFigures,
  techniques,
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
