import type { Catalogue } from "../en/index.ts";
import { klotskiLessons, tour } from "./klotski-lessons.ts";
import { numberLessons } from "./number-lessons.ts";

export const learn: Catalogue["learn"] = {
  title: "学一学",
  intro: "一次学一点，先学哪种都可以。",
  offer: "还不会玩？先上几节课。",
  start: "开始学",
  carryOn: (lesson) => `接着学：${lesson}`,
  allDone: "所有的课都学完了，真棒！",
  lessonsDone: (done, all) => `共 ${all} 课，学完 ${done} 课`,
  exercisesDone: (done, all) => `共 ${all} 题，做完 ${done} 题`,
  exerciseTitle: (lesson, number) => `${lesson}·第 ${number} 题`,
  exercises: (all) => `${all} 题`,
  shelf: (puzzle) => `课程：${puzzle}`,
  watch: "看示范",
  watched: "完成了！现在你来试试。",
  tryIt: "我来试试",
  nextExercise: "下一题",
  nextLesson: "下一课",
  again: "再做一遍",
  tour,
  lessons: { ...klotskiLessons.lessons, ...numberLessons.lessons },
  figures: { ...klotskiLessons.figures, ...numberLessons.figures },
  techniques: { ...klotskiLessons.techniques, ...numberLessons.techniques },
};
