import type { Board } from "../../src/board/board.ts";
import { leaderOf } from "../../src/board/goal.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";
import { spaceDealPath } from "./speed-solving.tsx";

export function Keys({ visit, view }: PlayProps): Markup {
  const { t } = visit;
  const { keys } = t.play;
  // The stylesheet shows whichever meaning the setting gives, so that flipping it needs no request.
  const either = (usual: string, swapped: string) => (
    <>
      <span class="usual">{usual}</span> <span class="swapped">{swapped}</span>
    </>
  );
  const [plain, shifted] = view.game.setup.puzzle.arrowsSlide ? [keys.slide, keys.explore] : [keys.explore, keys.slide];
  const list = [
    [keys.arrows, either(plain, shifted)],
    [keys.shiftArrows, either(shifted, plain)],
    ["W A S D", t.speed.asArrows],
    ...(spaceDealPath(view) ? [[t.speed.space, t.speed.spaceDoes]] : []),
    ...letterKeys(t, view.game.setup.board),
    ...(view.frame.standings ? [["O", t.race.standings]] : []),
  ];
  return (
    <details class="with-script">
      <summary>{t.play.parts.keys}</summary>
      <p class="note">{keys.intro}</p>
      <dl class="keys">
        {list.map(([key, meaning]) => (
          <div>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

function letterKeys({ play, coach, board, teach }: Catalogue, start: Board): [key: string, meaning: string][] {
  const { keys } = play;
  const hero = leaderOf(start);
  const toHero: [string, string][] = hero ? [["C", keys.goTo(board.name(hero.name))]] : [];
  return [
    ["Enter", keys.enter],
    ["G", keys.gaps],
    ["Shift + G", keys.goal],
    ["N", keys.next],
    ...toHero,
    ["M", play.parts.moves],
    ["B", play.parts.reading],
    ["L", keys.last],
    ["H", coach.hint],
    ["Shift + H", teach.button],
    ["P", coach.playIt],
    ["Z", play.undo],
    ["Y", play.redo],
    ["Shift + R", play.restart],
    ["T", play.commandLabel],
  ];
}
