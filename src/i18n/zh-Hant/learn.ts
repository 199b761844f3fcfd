import type { Catalogue } from "../en/index.ts";
import { klotskiLessons, tour } from "./klotski-lessons.ts";
import { numberLessons } from "./number-lessons.ts";

export const learn: Catalogue["learn"] = {
  title: "學一學",
  intro: "一次學一點，先學哪種都可以。",
  offer: "還不會玩？先上幾堂課。",
  start: "開始學",
  carryOn: (lesson) => `接著學：${lesson}`,
  allDone: "所有的課都學完了，真棒！",
  lessonsDone: (done, all) => `共 ${all} 課，學完 ${done} 課`,
  exercisesDone: (done, all) => `共 ${all} 題，做完 ${done} 題`,
  exerciseTitle: (lesson, number) => `${lesson}·第 ${number} 題`,
  exercises: (all) => `${all} 題`,
  shelf: (puzzle) => `課程：${puzzle}`,
  watch: "看示範",
  watched: "完成了！現在你來試試。",
  tryIt: "我來試試",
  nextExercise: "下一題",
  nextLesson: "下一課",
  again: "再做一遍",
  tour,
  lessons: { ...klotskiLessons.lessons, ...numberLessons.lessons },
  figures: { ...klotskiLessons.figures, ...numberLessons.figures },
  techniques: { ...klotskiLessons.techniques, ...numberLessons.techniques },
};
