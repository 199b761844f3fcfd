import type { CourseData } from "../course.ts";
import { klotskiCourse } from "../klotski/course.ts";
import { numberCourse } from "../numbers/course.ts";
import type { PuzzleKind } from "./kinds.ts";

export type LessonId = keyof typeof klotskiCourse.lessons | keyof typeof numberCourse.lessons;

export const COURSE_DATA: Record<PuzzleKind, CourseData> = { klotski: klotskiCourse, numbers: numberCourse };
