import type { Goal } from "../board/board.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { COURSE_DATA, type LessonId } from "../puzzles/registry/courses.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "../puzzles/registry/kinds.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { withGoal } from "../puzzles/with-goal.ts";

export interface Exercise {
  /** Such as "last-two/3". Games and classes store it. */
  readonly id: string;
  readonly lesson: LessonId;
  /** Its place in the lesson, from 1. */
  readonly number: number;
  /** Canonical text. */
  readonly board: string;
  readonly goal: Goal;
  readonly unprompted?: boolean;
}

export interface Lesson {
  readonly id: LessonId;
  readonly puzzle: PuzzleKind;
  readonly exercises: readonly Exercise[];
}

export interface Course {
  readonly puzzle: PuzzleKind;
  readonly lessons: readonly Lesson[];
}

function readCourse(puzzle: PuzzleKind): Course {
  const { lessons, readGoal } = COURSE_DATA[puzzle];
  const readLesson = (id: LessonId): Lesson => ({
    id,
    puzzle,
    exercises: lessons[id].map(({ board, goal, unprompted }, i) => ({
      id: `${id}/${i + 1}`,
      lesson: id,
      number: i + 1,
      board,
      goal: readGoal(goal),
      unprompted,
    })),
  });
  return { puzzle, lessons: (Object.keys(lessons) as LessonId[]).map(readLesson) };
}

export const COURSES: readonly Course[] = PUZZLE_KINDS.map(readCourse);
export const LESSONS: readonly Lesson[] = COURSES.flatMap(({ lessons }) => lessons);

const lessonsById = new Map<string, Lesson>(LESSONS.map((lesson) => [lesson.id, lesson]));
const exercisesById = new Map(LESSONS.flatMap(({ exercises }) => exercises).map((each) => [each.id, each]));

export function findLesson(id: string): Lesson | undefined {
  return lessonsById.get(id);
}

export function findExercise(id: string | undefined): Exercise | undefined {
  return id === undefined ? undefined : exercisesById.get(id);
}

export function lessonWithId(id: LessonId): Lesson {
  const lesson = findLesson(id);
  if (!lesson) throw new Error(`No course has the lesson ${id}.`);
  return lesson;
}

/** The lesson that teaches one of the coach's techniques. */
export function lessonTeaching(puzzle: PuzzleKind, technique: string | undefined): LessonId | undefined {
  return technique === undefined ? undefined : (COURSE_DATA[puzzle].techniques[technique] as LessonId | undefined);
}

export function lessonOf({ lesson }: Exercise): Lesson {
  return lessonWithId(lesson);
}

/** Every exercise of a puzzle's course, in order. */
export function exercisesOf(puzzle: PuzzleKind): Exercise[] {
  return LESSONS.filter((lesson) => lesson.puzzle === puzzle).flatMap(({ exercises }) => exercises);
}

/** The one that follows in the same course. */
export function exerciseAfter(exercise: Exercise): Exercise | undefined {
  const all = exercisesOf(lessonOf(exercise).puzzle);
  return all[all.indexOf(exercise) + 1];
}

export function exercisePath({ id }: Exercise): string {
  return `/learn/${id}`;
}

/** It leads to the player's next exercise of the lesson. */
export function lessonPath(id: LessonId): string {
  return `/learn/${id}`;
}

export function exerciseSetup({ board, goal }: Exercise): Setup {
  return withGoal(openBoard(board), goal);
}
