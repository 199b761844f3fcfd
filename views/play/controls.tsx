import { canUndo } from "../../src/play/attempt.ts";
import { newDealPath } from "../../src/play/links.ts";
import { PostForm } from "../shared/forms.tsx";
import { Updates } from "../shared/polling.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { autofocusOf, hintOf, type PlayProps } from "./play-props.ts";
import { Victory } from "./victory.tsx";

export function Controls(props: PlayProps): Markup {
  const { game, watching, frame } = props.view;
  return (
    <div id="controls">
      <h2 class="unseen">{props.visit.t.play.controls}</h2>
      {frame.ending ??
        (game.attempt.won ? <Victory {...props} /> : watching ? <Watching {...props} /> : <Playing {...props} />)}
    </div>
  );
}

function Playing(props: PlayProps): Markup {
  const { t } = props.visit;
  const { game } = props.view;
  const newDeal = newDealPath(game);
  // A button with nothing to do keeps its focus, and says why when pressed.
  const button = (value: string, label: string, idle = false) => (
    <button
      type="submit"
      name="do"
      value={value}
      id={value}
      class={idle ? "idle" : undefined}
      autofocus={autofocusOf(props) === value}
    >
      {label}
    </button>
  );
  return (
    <GameForm {...props} id="actions">
      <div class="buttons">
        {button("undo", t.play.undo, !canUndo(game.attempt))}
        {button("redo", t.play.redo, !game.attempt.position.undone)}
        {props.view.helpAllowed && button("teach", t.teach.button)}
        {props.view.helpAllowed && button("hint", t.coach.hint)}
        {props.view.helpAllowed && <PlayHint {...props} />}
      </div>
      <Unchanging visit={props.visit} id="restarts">
        {() => (
          <div class="buttons afresh">
            {button("restart", newDeal ? t.play.sameBoard : t.play.restart)}
            {newDeal && (
              <a class="button" id="deal" href={newDeal}>
                {t.play.newDeal}
              </a>
            )}
          </div>
        )}
      </Unchanging>
    </GameForm>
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

function Watching({ visit, view }: PlayProps): Markup {
  return (
    <>
      <PostForm visit={visit} action={`${view.address}/copy`} fields={{ key: view.key }}>
        <button type="submit" class="primary wide">
          {visit.t.play.takeCopy}
        </button>
      </PostForm>
      <Updates visit={visit} />
    </>
  );
}
