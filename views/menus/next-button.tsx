import type { Class } from "../../src/classroom/class.ts";
import { exercisePath } from "../../src/learning/courses.ts";
import { freshBoardPath } from "../../src/learning/fresh-board.ts";
import type { NextStep } from "../../src/learning/next-step.ts";
import { levelName } from "../board/words.ts";
import { classTitle } from "../classroom/words.ts";
import { exerciseTitle } from "../learning/words.ts";
import { gameTitle } from "../players/games-under-way.tsx";
import { Pause } from "../shared/pause.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** A menu's one main button: what to do, and under it what that is. */
export function MainButton({ href, action, detail }: { href: string; action: string; detail: string }): Markup {
  return (
    <p class="onward">
      <a class="button primary" id="next" href={href}>
        {action}
        <Pause />
        <small>{detail}</small>
      </a>
    </p>
  );
}

export function NextButton({ visit, step }: { visit: Visit; step: NextStep<Class> }): Markup {
  const [href, action, detail] = describe(visit, step);
  return <MainButton href={href} action={action} detail={detail} />;
}

function describe(visit: Visit, step: NextStep<Class>): [href: string, action: string, detail: string] {
  const { t } = visit;
  const words = t.site.next;
  switch (step.kind) {
    case "game":
      return [`/games/${step.game.id}`, t.site.continue, gameTitle(visit, step.game)];
    case "class":
      return [`/classes/${step.class.code}`, t.site.continue, classTitle(visit, step.class)];
    case "lesson": {
      const { exercise, begun } = step;
      if (!begun) return [exercisePath(exercise), words.start, words.startNote];
      const action = exercise.number > 1 ? t.learn.nextExercise : t.learn.nextLesson;
      return [exercisePath(exercise), action, exerciseTitle(visit, exercise)];
    }
    case "level":
      return [freshBoardPath(step), t.play.nextLevel, levelName(visit, step.level)];
    case "deal":
      return [freshBoardPath(step), words.board, t.puzzles[step.puzzle].untitled(step.size.width, step.size.height)];
    case "daily":
      return [step.path, t.daily.title, words.dailyNote];
  }
}
