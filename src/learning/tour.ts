import { COURSE_DATA, type LessonId } from "../puzzles/registry/courses.ts";
import { type Exercise, findExercise, lessonOf, lessonTeaching } from "./courses.ts";

export interface TourStage {
  readonly exercise: Exercise;
  /** The lessons that teach what the stage uses. */
  readonly uses: readonly LessonId[];
}

export const TOUR_PATH = "/learn/tour";

/** Only one course has a tour, so its overview has one address. */
const tour = Object.values(COURSE_DATA).find((course) => course.tour)?.tour;

export const TOUR_STAGES: readonly TourStage[] = (tour?.stages ?? []).map(({ exercise: id, techniques }) => {
  const exercise = findExercise(id);
  if (!exercise) throw new Error(`The tour's stage ${id} is no exercise.`);
  const { puzzle } = lessonOf(exercise);
  return { exercise, uses: techniques.flatMap((technique) => lessonTeaching(puzzle, technique) ?? []) };
});

export function isOnTour(lesson: LessonId): boolean {
  return tour?.lessons.includes(lesson) ?? false;
}
