import type { Frame } from "../../../views/play/frame.ts";
import { setsOf } from "../../actions/classroom/manage-sets.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import { slotAfter } from "../../classroom/sets.ts";
import { findExercise } from "../../learning/courses.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import type { Ctx } from "../context.ts";
import { exerciseFrame } from "./lesson.ts";

export async function classFrame(c: Ctx, { saved, seat }: OpenGame, occasion: OccasionOf<"class">): Promise<Frame> {
  const { services, visit } = c.var;
  const { t } = visit;
  const exercise = findExercise(occasion.exercise);
  // The teacher decides about help, so there is no link to watch the exercise being done.
  const shown = exercise ? exerciseFrame(visit, exercise, { watchable: false }) : {};
  if (!seat) return shown;

  const home = `/classes/${seat.class.code}`;
  const here = `${home}/${occasion.slot + 1}`;
  const { won } = saved.game.attempt;
  const sets = won || !visit.fragment ? await setsOf(services, seat.class) : [];
  const name = sets.flatMap(({ puzzles }) => puzzles).find(({ slot }) => slot === occasion.slot)?.name;
  const inClass = { title: name, ...shown, back: home };
  if (!won) return { ...inClass, tellOpened: `${here}/opened` };
  const next = slotAfter(sets, occasion.slot);
  return {
    ...inClass,
    onward:
      next === undefined
        ? { href: home, label: t.classroom.allPuzzles }
        : { href: `${home}/${next + 1}`, label: t.classroom.nextPuzzle },
    again: { href: here, label: t.play.playAgain },
  };
}
