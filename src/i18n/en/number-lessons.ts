import type { NumberLessonId } from "../../puzzles/registry/courses.ts";
import type { CourseWords } from "../course-words.ts";

const rowReady = (small: number, big: number): string =>
  `${big} goes first, and waits as in the picture. Walk ${small} under ${big}. Move the gap to the end of the row. Slide ${big} right, then ${small} up.`;
const rowTrap = (small: number, big: number): string =>
  `The trap: ${big} is waiting, and ${small} is on its right. Walk ${small} two cells down, and let ${big} move. Leave ${small} there, put ${big} back, and then walk ${small} under ${big}.`;
const columnReady = (small: number, big: number): string =>
  `${big} goes first, and waits as in the picture. Walk ${small} to the right of ${big}. Move the gap under ${big}. Slide ${big} down, then ${small} left.`;
const columnTrap = (small: number, big: number): string =>
  `The trap: ${big} is waiting, and ${small} is under ${big}. Walk ${small} two cells right, and let ${big} move. Leave ${small} there, put ${big} back, and then walk ${small} to the right of ${big}.`;
const HOMES =
  "Here every tile is home. On your board, a tile at home changes colour. If it gets home before its turn, you may still move it.";

export const numberLessons: CourseWords<NumberLessonId> = {
  lessons: {
    "the-gap": {
      idea: "The gap is the empty cell. Press a tile next to it. The tile slides in, and the gap is now where the tile was.",
      aims: [
        "Bring the gap to the top left corner.",
        "Bring the gap to the bottom right corner.",
        "Take the gap round to the right of 1, and leave 1 where it is.",
      ],
    },
    "walk-a-tile": {
      idea: "Which way must 1 go? Take the gap round to that side of 1, without moving 1. Slide 1 into the gap. Then do it again.",
      aims: [
        "Walk 1 to the left edge, in the same row.",
        "Walk 1 straight up to the top row.",
        "Walk 1 like stairs: up, left, up, left.",
      ],
    },
    "first-tiles": {
      idea: "A tile’s home is its place when the numbers are in order. Walk the tile there. Once it is home, leave it alone.",
      aims: [
        "Bring 1 home, to the top left corner.",
        "On a bigger board, bring 1 to the top left corner.",
        "Leave 1 alone, and bring 2 home, just right of 1.",
        "Bring 1 home, and then 2.",
      ],
    },
    "last-two": {
      idea: "4 goes first, and waits just right of 2. Walk 3 under 4. Move the gap to the top right corner. Slide 4 right, then 3 up.",
      aims: [
        "3 and 4 are ready to go home together. Slide 4 right, then 3 up.",
        "4 is waiting. Leave it there, walk 3 under 4, then bring both home.",
        "Bring 3 and 4 home together. The pictures show how.",
        "Do 1, then 2, then 3 and 4. If 3 won’t go under 4, see the trap pictures.",
      ],
    },
    "wrong-way-round": {
      idea: "When 4 is waiting and 3 is in the corner, 3 is trapped. Walk 3 two cells down. Put 4 back, just right of 2. Walk 3 under 4.",
      aims: [
        "3 is trapped. Walk it two cells straight down. It is fine if 4 moves.",
        "3 is out. Leave it there, and put 4 just right of 2. Then walk 3 under 4.",
        "Now do it all: get 3 out of the trap, then finish the top row.",
        "3 came home too soon. Walk 4 to just right of 2, then get 3 out of the trap.",
      ],
    },
    "second-row": {
      idea: "Leave the top row alone. Walk 5 home, then 6. Then 8 waits just right of 6, with 7 under 8. Slide 8 right, then 7 up.",
      aims: [
        "Bring 5 home under 1, and then 6 under 2.",
        "Bring 7 and 8 home together. The pictures show how.",
        "Finish the second row.",
      ],
    },
    "last-rows": {
      idea: "Two rows left? Go by columns. 13 waits under 5. Walk 9 to the right of 13. Move the gap under 13. Slide 13 down, then 9 left.",
      aims: [
        "9 and 13 are ready to go home together. Slide 13 down, then 9 left.",
        "13 is waiting. Leave it there, walk 9 to its right, then bring both home.",
        "Next are 10 and 14. Slide 14 up to wait under 6, then bring both home.",
        "Do 9 and 13, then 10 and 14. If one won’t go in, see the trap pictures.",
      ],
    },
    "column-trap": {
      idea: "When 14 is waiting and 10 is under 14, 10 is trapped. Walk 10 two cells right. Put 14 back under 6. Walk 10 to the right of 14.",
      aims: [
        "10 is trapped. Walk it two cells to the right. It is fine if 14 moves.",
        "10 is out. Leave it there, and put 14 under 6. Then walk 10 to the right of 14.",
        "This is the trap too. Get 10 out, then bring 10 and 14 home.",
        "Bring 9 and 13 home, then 10 and 14. Watch out for traps!",
      ],
    },
    "last-three": {
      idea: "Use only the last four cells. Walk 11 home, just right of 10. Then move the gap to the bottom right corner, and you are done.",
      aims: [
        "Slide 11 home, and then 12.",
        "Bring 11, 12 and 15 home. Start with 11.",
        "11 is far from home. Walk it there, and finish the board.",
      ],
    },
    "whole-3x3": {
      idea: "First 1. Then 2 and 3 together. Then 4 and 7 together. Last, walk 5 home, and move the gap to the bottom right corner.",
      aims: [
        "Bring 4 and 7 home together, then do the last three.",
        "Finish the top row, then the left column, then the last three.",
        "Put all the tiles in order by yourself.",
      ],
    },
    "whole-4x4": {
      idea: "Do the top row, then the second row. Then the column of 9 and 13, and the column of 10 and 14. Then the last three.",
      aims: [
        "Finish the last two rows, column by column.",
        "Finish the second row, then the last two rows.",
        "Put all fifteen tiles in order!",
      ],
    },
    "whole-5x5": {
      idea: "A bigger board needs nothing new. Go row by row until two rows are left. Then go column by column, and do the last three.",
      aims: [
        "Finish the top row, with 4 and 5 together.",
        "Finish the last two rows: 16 and 21, then 17 and 22, then 18 and 23.",
        "Finish the third row, with 14 and 15 together. Then do the last two rows.",
        "Put all twenty-four tiles in order!",
      ],
    },
  },
  figures: {
    gap: "In these pictures, a ring is the gap, and a dot is any tile. To move the gap right, press the tile on its right.",
    "gap-round": "1 must go left. So first take the gap round to the left of 1. Do not move 1 yet.",
    walk: "Now slide 1 into the gap. That is how a tile walks. To walk it up, take the gap to the cell above it.",
    homes: HOMES,
    "homes-3x3": HOMES,
    "long-way": "Is a finished tile in the gap’s way? Do not move it. Take the gap the long way round.",
    "row-wait":
      "First, walk 4 to the cell just right of 2. It only waits there. Do this even if 3 or 4 is home on its own.",
    "row-join": "Next, leave 4 where it is. Walk 3 to the cell under 4.",
    "row-home": "Last, take the gap round to the top right corner, without moving 3 or 4. Slide 4 right, then 3 up.",
    "row-trap":
      "The trap: 4 is waiting, but 3 is in the corner, and cannot get under 4. Walk 3 one cell down. Slide 4 right. Walk 3 down again.",
    "row-trap-gap":
      "This is the trap too: the gap is in the corner, and 3 is under the gap. Slide 4 right, then walk 3 one cell down.",
    "row-back":
      "Now 3 is out of the trap. Leave 3 there, and put 4 back, just right of 2. Then you can walk 3 under 4.",
    "column-wait":
      "A column goes from top to bottom, like 1, 5, 9, 13. First, walk 13 to the cell under 5. It only waits there. Do this even if 9 or 13 is home on its own.",
    "column-join": "Next, leave 13 where it is. Walk 9 to the cell just right of 13.",
    "column-home": "Last, take the gap round to the cell under 13, without moving 9 or 13. Slide 13 down, then 9 left.",
    "column-trap":
      "The trap: 14 is waiting, but 10 is under 14, and cannot get to its right. Walk 10 one cell right. Slide 14 down. Walk 10 right again.",
    "column-trap-gap":
      "This is the trap too: the gap is under 14, and 10 is just right of the gap. Slide 14 down, then walk 10 one cell right.",
    "column-back":
      "Now 10 is out of the trap. Leave 10 there, and put 14 back under 6. Then you can walk 10 to the right of 14.",
    "last-three":
      "Once 11 is home, at most one slide is left. Move the gap to the bottom right corner, and 12 and 15 are home too.",
    "ready-3-4": rowReady(3, 4),
    "trap-3-4": rowTrap(3, 4),
    "ready-7-8": rowReady(7, 8),
    "trap-7-8": rowTrap(7, 8),
    "ready-2-3": rowReady(2, 3),
    "trap-2-3": rowTrap(2, 3),
    "ready-4-5": rowReady(4, 5),
    "trap-4-5": rowTrap(4, 5),
    "ready-14-15": rowReady(14, 15),
    "trap-14-15": rowTrap(14, 15),
    "ready-9-13": columnReady(9, 13),
    "trap-9-13": columnTrap(9, 13),
    "ready-10-14": columnReady(10, 14),
    "ready-4-7": columnReady(4, 7),
    "trap-4-7": columnTrap(4, 7),
    "ready-16-21": columnReady(16, 21),
    "trap-16-21": columnTrap(16, 21),
  },
  techniques: {
    gap: () => "Press a tile next to the gap, and the gap moves to where that tile was.",
    walk: () => "Take the gap round to the side where the tile must go. Slide the tile in, and repeat.",
    "row-wait": ([small, big]) => `${big} goes first. It waits one cell left of its home, until ${small} comes.`,
    "row-trap": ([small, big]) =>
      `${small} is trapped. Walk ${small} down to its mark, and let ${big} slide to the end of the row.`,
    "row-back": ([small, big]) => `Leave ${small} where it is. Slide ${big} one cell left, to wait for ${small}.`,
    "row-join": ([small, big]) => `Leave ${big} where it is. Walk ${small} to the cell under ${big}.`,
    "row-home": ([small, big]) => `Take the gap round to the right of ${big}. Slide ${big} right, then ${small} up.`,
    "column-wait": ([small, big]) => `${big} goes first. It waits one cell above its home, until ${small} comes.`,
    "column-trap": ([small, big]) => `${small} is trapped. Walk ${small} right to its mark, and let ${big} slide down.`,
    "column-back": ([small, big]) => `Leave ${small} where it is. Slide ${big} one cell up, to wait for ${small}.`,
    "column-join": ([small, big]) => `Leave ${big} where it is. Walk ${small} to the cell just right of ${big}.`,
    "column-home": ([small, big]) =>
      `Take the gap round to the cell under ${big}. Slide ${big} down, then ${small} left.`,
    "last-three": ([first]) =>
      `In the last four cells, walk ${first} home. Then move the gap to the bottom right corner.`,
  },
};
