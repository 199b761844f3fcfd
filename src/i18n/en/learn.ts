import { klotskiLessons, tour } from "./klotski-lessons.ts";
import { numberLessons } from "./number-lessons.ts";

export const learn = {
  title: "Learn",
  intro: "One small step at a time. Start with either puzzle.",
  offer: "New to this? Take the lessons.",
  start: "Start learning",
  carryOn: (lesson: string): string => `Carry on: ${lesson}`,
  allDone: "You have finished every lesson. Well done!",
  lessonsDone: (done: number, all: number): string => `${done} of ${all} lessons done`,
  exercisesDone: (done: number, all: number): string => `${done} of ${all} exercises done`,
  exerciseTitle: (lesson: string, number: number, all: number): string => `${lesson} (${number} of ${all})`,
  exercises: (all: number): string => `${all} exercises`,
  shelf: (puzzle: string): string => `Lessons: ${puzzle}`,
  watch: "Watch",
  watched: "That is it done. Now you try!",
  tryIt: "Now you try",
  nextExercise: "Next exercise",
  nextLesson: "Next lesson",
  again: "Do it again",
  tour,
  lessons: { ...klotskiLessons.lessons, ...numberLessons.lessons },
  figures: { ...klotskiLessons.figures, ...numberLessons.figures },
  techniques: { ...klotskiLessons.techniques, ...numberLessons.techniques },
};
