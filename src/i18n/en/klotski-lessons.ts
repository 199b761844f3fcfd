import type { KlotskiLessonId } from "../../puzzles/registry/courses.ts";
import type { CourseWords } from "../course-words.ts";

export const klotskiLessons: CourseWords<KlotskiLessonId> = {
  lessons: {
    "how-pieces-move": {
      idea: "Pieces slide into empty cells. Drag a piece, or click it and then click where it should go.",
      aims: [
        "Slide Cao Cao, the big square, down to the exit.",
        "Move the general aside, then bring Cao Cao to the exit.",
        "Move both soldiers aside, then bring Cao Cao to the exit.",
        "A soldier can turn a corner: clear the way to the exit.",
      ],
    },
    "soldier-pairs": {
      idea: "Two soldiers together take as much room as one general. Where one goes, the other follows.",
      aims: [
        "March the two soldiers on the left up, and put a general below them.",
        "Lay the two top soldiers side by side, as in the picture.",
        "Bring the top-left soldier and his partner down, to match the picture.",
      ],
    },
    "soldiers-ahead": {
      idea: "Cao Cao needs two empty cells in front of him. Two soldiers can step aside, one at a time.",
      aims: [
        "Move the two soldiers aside, so that Cao Cao can step down.",
        "Make room for the two bottom soldiers, so that Cao Cao can step down.",
        "Let soldiers open the road: take Cao Cao right, then down.",
      ],
    },
    "soldiers-behind": {
      idea: "When Cao Cao moves, he leaves two gaps. Fill them with two soldiers, and the gaps can come round to his front again.",
      aims: [
        "Take Cao Cao down, let two soldiers follow, then take him right.",
        "Take Cao Cao down, let two soldiers follow, then take him left.",
        "Take Cao Cao left, let two soldiers follow, then take him down.",
      ],
    },
    "one-corner": {
      idea: "A few pieces can change places while all the others stay still. Look only at the corner with the gaps.",
      aims: [
        "Move only the top right corner, to match the picture.",
        "Move only the left side, to match the picture.",
        "Move only the bottom right corner, to match the picture.",
      ],
    },
    "past-guan-yu": {
      idea: "Guan Yu lies across the road. He needs two empty cells beside him to get out of the way.",
      aims: [
        "Move Guan Yu to the right, so that Cao Cao can step down.",
        "Move Guan Yu aside, and take Cao Cao to the bottom left.",
        "Go round Guan Yu, and take Cao Cao to the bottom left.",
        "Get Guan Yu above Cao Cao, and bring Cao Cao to the exit.",
      ],
    },
    "heng-dao-ending": {
      idea: "This famous puzzle has six stages. We learn the last one first, so you always know how to finish.",
      aims: [
        "The last five moves: lift Guan Yu, and bring Cao Cao to the exit.",
        "Stage 6: line the generals up on top, and bring Cao Cao to the exit.",
        "Stage 5: take Cao Cao across to the left, to match the picture.",
        "Stages 5 and 6 together: bring Cao Cao to the exit.",
      ],
    },
    "heng-dao-middle": {
      idea: "Cao Cao goes down with two soldiers ahead of him and two behind. Watch it once, then try.",
      aims: [
        "Stage 4: take Cao Cao down and right, to match the picture.",
        "Stage 3: take Cao Cao to the middle, to match the picture.",
        "Stages 3 and 4 together: match the picture.",
      ],
    },
    "heng-dao-opening": {
      idea: "First get Guan Yu out from under Cao Cao. Then gather the generals, so that Cao Cao can move.",
      aims: [
        "Stage 2: take Cao Cao to the top right, to match the picture.",
        "Stage 1: take Guan Yu down and left, to match the picture.",
        "Stages 1 and 2 together: match the picture.",
      ],
    },
    "heng-dao-whole": {
      idea: "You know every stage. Now join them up, and take your time.",
      aims: [
        "Start at stage 4, and bring Cao Cao to the exit.",
        "Start at stage 2, and bring Cao Cao to the exit.",
        "Start at the very beginning, and bring Cao Cao to the exit!",
      ],
    },
  },
  figures: {},
  techniques: {
    "clear-the-way": () => "Who is in the way? Find a place for them first.",
    "going-back": () => "Cao Cao must go back a step, so that the others can get past.",
    "past-lying-general": () => "Slide the lying general out of Cao Cao's road, then step down past him.",
    ring: () => "Turn a ring: each piece follows the one before it, round and round.",
    "soldiers-ahead": () => "Let two soldiers step aside, and Cao Cao takes their place.",
    "soldiers-behind": () => "When Cao Cao moves, fill the gaps behind him with two soldiers.",
    "gaps-together": () => "Bring the two gaps side by side, so that a big piece can move.",
    "soldier-pair": () => "Move two soldiers as a pair, and a general can take their place.",
  },
};
