import type { CourseData } from "../course.ts";
import { klotskiCourse } from "../klotski/course.ts";
import { numberCourse } from "../numbers/course.ts";
import type { PuzzleKind } from "./kinds.ts";

export type KlotskiLessonId = keyof typeof klotskiCourse.lessons;
export type NumberLessonId = keyof typeof numberCourse.lessons;
export type LessonId = KlotskiLessonId | NumberLessonId;

export const COURSE_DATA: Record<PuzzleKind, CourseData> = { klotski: klotskiCourse, numbers: numberCourse };
