import type { NextStep } from "../../src/learning/next-step.ts";
import { levelPath } from "../../src/play/links.ts";
import { levelName } from "../board/words.ts";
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

export function NextButton({ visit, step }: { visit: Visit; step: NextStep }): Markup {
  const [href, action, detail] = describe(visit, step);
  return <MainButton href={href} action={action} detail={detail} />;
}

function describe(visit: Visit, step: NextStep): [href: string, action: string, detail: string] {
  const { t } = visit;
  const words = t.site.next;
  switch (step.kind) {
    case "game":
      return [`/games/${step.game.id}`, t.site.continue, gameTitle(visit, step.game)];
    case "lesson":
      return [step.path, step.begun ? words.lesson : words.start, step.begun ? words.lessonNote : words.startNote];
    case "level":
      return [levelPath(step.level), t.play.nextLevel, levelName(visit, step.level)];
    case "daily":
      return [step.path, t.daily.title, words.dailyNote];
  }
}
