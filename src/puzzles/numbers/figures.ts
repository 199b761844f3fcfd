import type { Figure } from "../course.ts";

const FREE_ROW = "/. . . .";
const TWO_ROWS = "1 2 3 4/5 6 7 8/";
const THREE_ROWS = "1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/";
const FIRST_COLUMN = ["last-rows/1", "last-rows/2", "last-rows/4"];

// A pupil can fall into each trap before its own lesson, so those exercises show it too.
const ROW_TRAP = ["last-two/3", "last-two/4", "wrong-way-round"];
const COLUMN_TRAP = ["last-rows/3", "last-rows/4", "column-trap"];

/** A figure that is named after a technique shows that instruction. Later lessons repeat them with other tiles. */
export const numberFigures = {
  gap: { picture: ". . ./. _ 7/. . .", arrows: "c2L", shownIn: ["the-gap"] },
  "gap-round": { picture: ". . ./. 1 _/. . .", arrows: "c2ULLD", shownIn: ["walk-a-tile"] },
  walk: { picture: ". . ./_ 1 ./. . .", arrows: "b2L", shownIn: ["walk-a-tile"] },
  homes: { picture: `${TWO_ROWS}9 10 11 12/13 14 15 _`, shownIn: ["first-tiles/2", "first-tiles/4", "second-row/1"] },
  "homes-3x3": { picture: "1 2 3/4 5 6/7 8 _", shownIn: ["first-tiles/1", "whole-3x3"] },
  "long-way": {
    picture: `1 . . ./_ 2 . .${FREE_ROW.repeat(2)}`,
    arrows: "a2DRRUUL",
    shownIn: ["first-tiles/3", "first-tiles/4"],
  },

  "row-wait": { picture: `1 2 4 .${FREE_ROW.repeat(3)}`, shownIn: ["last-two"] },
  "row-join": { picture: `1 2 4 ./. . 3 .${FREE_ROW.repeat(2)}`, shownIn: ["last-two"] },
  "row-home": { picture: `1 2 4 _/. . 3 .${FREE_ROW.repeat(2)}`, arrows: "c1R c2U", shownIn: ["last-two"] },
  "row-trap": { picture: `1 2 4 3${FREE_ROW.repeat(3)}`, arrows: "d1DD", shownIn: ROW_TRAP },
  "row-trap-gap": { picture: `1 2 4 _/. . . 3${FREE_ROW.repeat(2)}`, arrows: "d2D", shownIn: ROW_TRAP },
  "row-back": { picture: `1 2 _ 4${FREE_ROW}/. . . 3${FREE_ROW}`, arrows: "d1L", shownIn: ROW_TRAP },
  "ready-3-4": {
    picture: `1 2 4 _/. . 3 .${FREE_ROW.repeat(2)}`,
    arrows: "c1R c2U",
    shownIn: ["wrong-way-round/2", "wrong-way-round/3", "wrong-way-round/4", "whole-4x4/3"],
  },
  "trap-3-4": { picture: `1 2 4 3${FREE_ROW.repeat(3)}`, arrows: "d1DD", shownIn: ["whole-4x4/3"] },
  "ready-7-8": {
    picture: `1 2 3 4/5 6 8 _/. . 7 .${FREE_ROW}`,
    arrows: "c2R c3U",
    shownIn: ["second-row/2", "second-row/3", "whole-4x4/2"],
  },
  "trap-7-8": {
    picture: `1 2 3 4/5 6 8 7${FREE_ROW.repeat(2)}`,
    arrows: "d2DD",
    shownIn: ["second-row/2", "second-row/3", "whole-4x4/2"],
  },

  "column-wait": { picture: `${TWO_ROWS}13 . . .${FREE_ROW}`, shownIn: FIRST_COLUMN },
  "column-join": { picture: `${TWO_ROWS}13 9 . .${FREE_ROW}`, shownIn: FIRST_COLUMN },
  "column-home": { picture: `${TWO_ROWS}13 9 . ./_ . . .`, arrows: "a3D b3L", shownIn: FIRST_COLUMN },
  "ready-10-14": {
    picture: `${TWO_ROWS}9 14 10 ./13 _ . .`,
    arrows: "b3D c3L",
    shownIn: ["last-rows/3", "column-trap/3"],
  },
  "column-trap": { picture: `${TWO_ROWS}9 14 . ./13 10 . .`, arrows: "b4RR", shownIn: COLUMN_TRAP },
  "column-trap-gap": { picture: `${TWO_ROWS}9 14 . ./13 _ 10 .`, arrows: "c4R", shownIn: COLUMN_TRAP },
  "column-back": { picture: `${TWO_ROWS}9 _ . ./13 14 . 10`, arrows: "b4U", shownIn: COLUMN_TRAP },
  "ready-9-13": {
    picture: `${TWO_ROWS}13 9 . ./_ . . .`,
    arrows: "a3D b3L",
    shownIn: ["column-trap/4", "whole-4x4"],
  },
  "trap-9-13": {
    picture: `${TWO_ROWS}13 . . ./9 . . .`,
    arrows: "a4RR",
    shownIn: ["last-rows/4", "column-trap/4", "whole-4x4"],
  },

  "last-three": { picture: `${TWO_ROWS}9 10 11 _/13 14 15 12`, arrows: "d4U", shownIn: ["last-three", "whole-4x4"] },

  "ready-2-3": { picture: "1 3 _/. 2 ./. . .", arrows: "b1R b2U", shownIn: ["whole-3x3/2", "whole-3x3/3"] },
  "trap-2-3": { picture: "1 3 2/. . ./. . .", arrows: "c1DD", shownIn: ["whole-3x3/2", "whole-3x3/3"] },
  "ready-4-7": { picture: "1 2 3/7 4 ./_ . .", arrows: "a2D b2L", shownIn: ["whole-3x3"] },
  "trap-4-7": { picture: "1 2 3/7 . ./4 . .", arrows: "a3RR", shownIn: ["whole-3x3"] },

  "ready-4-5": {
    picture: "1 2 3 5 _/. . . 4 ./. . . . ./. . . . ./. . . . .",
    arrows: "d1R d2U",
    shownIn: ["whole-5x5/1", "whole-5x5/4"],
  },
  "trap-4-5": {
    picture: "1 2 3 5 4/. . . . ./. . . . ./. . . . ./. . . . .",
    arrows: "e1DD",
    shownIn: ["whole-5x5/1", "whole-5x5/4"],
  },
  "ready-14-15": {
    picture: "1 2 3 4 5/6 7 8 9 10/11 12 13 15 _/. . . 14 ./. . . . .",
    arrows: "d3R d4U",
    shownIn: ["whole-5x5/3"],
  },
  "trap-14-15": {
    picture: "1 2 3 4 5/6 7 8 9 10/11 12 13 15 14/. . . . ./. . . . .",
    arrows: "e3DD",
    shownIn: ["whole-5x5/3"],
  },
  "ready-16-21": {
    picture: `${THREE_ROWS}21 16 . . ./_ . . . .`,
    arrows: "a4D b4L",
    shownIn: ["whole-5x5/2", "whole-5x5/3", "whole-5x5/4"],
  },
  "trap-16-21": {
    picture: `${THREE_ROWS}21 . . . ./16 . . . .`,
    arrows: "a5RR",
    shownIn: ["whole-5x5/2", "whole-5x5/3", "whole-5x5/4"],
  },
} satisfies Record<string, Figure>;
