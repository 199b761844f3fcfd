import { Figures } from "../../../views/learning/figures.tsx";
import { TourLink } from "../../../views/learning/tour-page.tsx";
import { aimOf, exerciseTitle, onwardFrom, watchPath } from "../../../views/learning/words.ts";
import type { Frame } from "../../../views/play/frame.ts";
import type { Visit } from "../../../views/shared/visit.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import { type Exercise, exercisePath, findExercise } from "../../learning/courses.ts";
import { isOnTour } from "../../learning/tour.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import type { Ctx } from "../context.ts";

export function lessonFrame({ var: { visit } }: Ctx, _open: OpenGame, occasion: OccasionOf<"lesson">): Frame {
  const { t } = visit;
  const exercise = findExercise(occasion.exercise);
  if (!exercise) return { title: t.learn.title, back: "/learn" };
  return {
    ...exerciseFrame(visit, exercise, { watchable: true }),
    ...(isOnTour(exercise.lesson) && { aside: [Figures({ visit, exercise }), TourLink({ visit })] }),
    back: "/learn",
    onward: onwardFrom(t, exercise),
    again: { href: exercisePath(exercise), label: t.learn.again },
  };
}

/** What an exercise shows wherever it is played. */
export function exerciseFrame(visit: Visit, exercise: Exercise, { watchable }: { watchable: boolean }): Frame {
  const { t } = visit;
  return {
    title: exerciseTitle(visit, exercise),
    aim: aimOf(t, exercise),
    idea: exercise.unprompted ? undefined : t.learn.lessons[exercise.lesson].idea,
    watch: watchable ? watchPath(exercise) : undefined,
    aside: exercise.unprompted ? undefined : Figures({ visit, exercise }),
  };
}
