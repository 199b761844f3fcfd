import type { NumberLessonId } from "../../puzzles/registry/courses.ts";
import type { CourseWords } from "../course-words.ts";

export const numberLessons: CourseWords<NumberLessonId> = {
  lessons: {
    "the-gap": {
      idea: "Click a tile next to the gap. The tile slides in, and the gap is now where the tile was.",
      aims: [
        "Bring the gap to the top left corner.",
        "Bring the gap to the bottom right corner.",
        "Take the gap round to the right of 1, and leave 1 where it is.",
      ],
    },
    "walk-a-tile": {
      idea: "Put the gap in front of the tile, and slide the tile in. Then take the gap round to the front again.",
      aims: [
        "Walk 1 to the left edge, in the same row.",
        "Walk 1 straight up to the top row.",
        "Walk 1 like stairs: up, left, up, left.",
      ],
    },
    "first-tiles": {
      idea: "The home of 1 is the top left corner, and 2 lives next to it. Once a tile is home, leave it alone.",
      aims: [
        "Bring 1 home, to the top left corner.",
        "On a bigger board, bring 1 to the top left corner.",
        "Leave 1 alone, and bring 2 next to it.",
        "Bring 1 home, and then 2.",
      ],
    },
    "last-two": {
      idea: "3 and 4 go home together. Put 4 in the home of 3, with 3 below it. Then slide 4 right, and 3 up.",
      aims: [
        "Slide 4 right, then 3 up.",
        "Put 3 below 4, then bring both home.",
        "Put 4 next to 2, and 3 below it, then bring both home.",
        "Finish the top row: 1, then 2, then 3 and 4 together.",
      ],
    },
    "wrong-way-round": {
      idea: "If 3 and 4 are stuck, take 3 two rows down. Put 4 next to 2, and bring 3 back below it.",
      aims: [
        "3 and 4 are the wrong way round: take 3 two rows straight down.",
        "Put 4 next to 2, and 3 below it.",
        "Now do it all: take 3 away, then finish the top row.",
        "3 came home too soon: take it out, and bring it back with 4.",
      ],
    },
    "second-row": {
      idea: "Leave the top row alone. The second row goes the same way: 5, then 6, then 7 and 8 together.",
      aims: [
        "Bring 5 home below 1, and then 6.",
        "Put 8 next to 6, and 7 below it, then bring both home.",
        "Finish the second row.",
      ],
    },
    "last-rows": {
      idea: "Now go column by column. Put 13 in the home of 9, with 9 on its right. Then slide 13 down, and 9 left.",
      aims: [
        "Slide 13 down, then 9 left.",
        "Put 9 on the right of 13, then bring both home.",
        "Bring 10 and 14 home together, in the same way.",
        "Bring 9 and 13 home, and then 10 and 14.",
      ],
    },
    "last-three": {
      idea: "The last three tiles only need turning. Keep going round the same way, and they all come home.",
      aims: [
        "Slide 11 and 12 home.",
        "Turn 11, 12 and 15 round until they are home.",
        "Keep turning the same way until all three are home.",
      ],
    },
    "whole-3x3": {
      idea: "First 1, then 2 and 3 together. Next 4 and 7 together. Then turn the last three.",
      aims: [
        "Bring 4 and 7 home together, then turn the last three.",
        "Finish the top row, then the left column, then the rest.",
        "Put all the tiles in order by yourself.",
      ],
    },
    "whole-4x4": {
      idea: "The top row, the second row, two columns, and the last three. You know every part.",
      aims: [
        "Finish the last two rows, column by column.",
        "Finish the second row, then the last two.",
        "Put all fifteen tiles in order!",
      ],
    },
    "whole-5x5": {
      idea: "A bigger board needs nothing new. Go row by row, and do the last two rows by columns.",
      aims: [
        "Finish the top row, with 4 and 5 together.",
        "Finish the last two rows, starting with 16 and 21.",
        "Finish the third row, then the last two.",
        "Put all twenty-four tiles in order!",
      ],
    },
  },
  figures: {},
  techniques: {},
};
