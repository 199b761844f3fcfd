import { helpCost } from "../../src/play/help-cost.ts";
import { hasMap } from "../../src/play/journey.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { Disclosure } from "./disclosure.tsx";
import { DoButton, GameForm } from "./game-form.tsx";
import { autofocusOf, hintOf, type PlayProps, stageOf } from "./play-props.ts";

/** Every kind of help is behind this one button, under a line that says what it costs. */
export function HelpPanel(props: PlayProps): Markup {
  const { visit, view } = props;
  const { coach, teach } = visit.t;
  const { setup } = view.game;
  const more = (["solution", "review", "map", "par"] as const).filter(
    (help) => (help !== "par" || !setup.puzzle.parUpFront) && (help !== "map" || hasMap(setup)),
  );
  // It stays open while the coach is at work, and a button that is to have focus must not be folded away.
  const { plan, stage } = view.game.attempt.coaching;
  const open = !!(plan || stage) || ["hint", "teach", "play-hint", ...more].includes(autofocusOf(props) ?? "");
  return (
    <Disclosure visit={visit} name="coach" open={open} describedBy="cost">
      <GameForm {...props} id="asking">
        <Unchanging visit={visit} id="cost">
          {() => coach.cost[helpCost(view.game)]}
        </Unchanging>
        <div class="buttons">
          <DoButton {...props} command="hint" label={coach.hint} />
          <PlayHint {...props} />
          <DoButton {...props} command="teach" label={teach.button} />
        </div>
        {stageOf(props) && (
          <div class="buttons">
            <DoButton {...props} command="stop" label={teach.stop} />
          </div>
        )}
        <Unchanging visit={visit} id="more-help">
          {() => (
            <div class="buttons afresh">
              {more.map((help) => (
                <DoButton {...props} command={help} label={coach.ask[help]} />
              ))}
            </div>
          )}
        </Unchanging>
      </GameForm>
    </Disclosure>
  );
}

/** Until there is a hint, a placeholder keeps the button's place, so that its neighbours never move. */
function PlayHint(props: PlayProps): Markup {
  const hint = hintOf(props);
  const label = props.visit.t.coach.playIt;
  return hint ? (
    <button
      type="submit"
      class="primary"
      id="play-hint"
      name="move"
      value={hint.move}
      autofocus={autofocusOf(props) === "play-hint"}
    >
      {label}
    </button>
  ) : (
    <span class="button idle" aria-hidden="true">
      {label}
    </span>
  );
}
