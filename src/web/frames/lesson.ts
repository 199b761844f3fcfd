import { LessonNote } from "../../../views/learning/lesson-note.tsx";
import { aimOf, exerciseTitle, onwardFrom } from "../../../views/learning/words.ts";
import type { Frame } from "../../../views/play/frame.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import { exercisePath, findExercise } from "../../learning/courses.ts";
import type { Ctx } from "../context.ts";

export function lessonFrame(c: Ctx, { saved: { game } }: OpenGame, id: string): Frame {
  const { visit } = c.var;
  const { t } = visit;
  const exercise = findExercise(id);
  if (!exercise) return { title: t.learn.title, back: "/learn" };
  // A class has its own way on, and its own rules about help.
  const inClass = game.assignment !== null;
  const shown = {
    title: exerciseTitle(visit, exercise),
    aim: aimOf(t, exercise),
    aside: LessonNote({ t, exercise, watchable: !inClass }),
  };
  if (inClass) return shown;
  const again = { href: exercisePath(exercise), label: t.learn.again };
  return { ...shown, back: "/learn", onward: onwardFrom(t, exercise), again };
}
