import { FlagSwitch } from "../shared/flag-switch.tsx";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

export function Keys({ visit, view }: PlayProps): Markup {
  const { play } = visit.t;
  const { keys } = play;
  // The stylesheet shows whichever meaning the setting gives, so that flipping it needs no request.
  const either = (usual: string, swapped: string) => (
    <>
      <span class="usual">{usual}</span> <span class="swapped">{swapped}</span>
    </>
  );
  const [plain, shifted] = view.game.puzzle.arrowsSlide ? [keys.slide, keys.explore] : [keys.explore, keys.slide];
  const list = [
    [keys.arrows, either(plain, shifted)],
    [keys.shiftArrows, either(shifted, plain)],
    ["Enter", keys.enter],
    ["H", visit.t.coach.hint],
    ["P", visit.t.coach.playIt],
    ["Z", play.undo],
    ["Y", play.redo],
    ["Shift + R", play.restart],
  ];
  return (
    <>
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
      <FlagSwitch visit={visit} flag="swap-arrows">
        {keys.swap}
      </FlagSwitch>
      <div class="with-script">
        <FlagSwitch visit={visit} flag="effects">
          {visit.t.sound.effects}
        </FlagSwitch>
      </div>
      <FlagSwitch visit={visit} flag="hide-clock">
        {keys.hideClock}
      </FlagSwitch>
    </>
  );
}
