import { canUndo } from "../../src/play/attempt.ts";
import { newDealPath } from "../../src/play/links.ts";
import { PostForm } from "../shared/forms.tsx";
import { Updates } from "../shared/polling.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { DoButton, GameForm } from "./game-form.tsx";
import { HelpPanel } from "./help-panel.tsx";
import type { PlayProps } from "./play-props.ts";
import { ShareButton } from "./share.tsx";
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
  const { game, frame, helpAllowed } = props.view;
  const newDeal = newDealPath(game);
  return (
    <>
      <GameForm {...props} id="actions">
        <div class={helpAllowed ? "buttons beside-help" : "buttons"}>
          <DoButton {...props} command="undo" label={t.play.undo} idle={!canUndo(game.attempt) && !frame.undoesDeal} />
          <DoButton {...props} command="redo" label={t.play.redo} idle={!game.attempt.position.undone} />
          <ShareButton {...props} />
        </div>
      </GameForm>
      {helpAllowed && <HelpPanel {...props} />}
      <Unchanging visit={props.visit} id="restarts">
        {() => (
          <GameForm {...props} id="restarting">
            <div class="buttons afresh">
              <DoButton {...props} command="restart" label={t.play.restart} />
              {newDeal && (
                <a class="button" id="deal" href={newDeal}>
                  {t.play.newDeal}
                </a>
              )}
            </div>
          </GameForm>
        )}
      </Unchanging>
    </>
  );
}

function Watching({ visit, view }: PlayProps): Markup {
  return (
    <>
      <PostForm visit={visit} action={`${view.address}/copy`} fields={{ key: view.key }}>
        <div class="buttons">
          <button type="submit" class="primary">
            {visit.t.play.takeCopy}
          </button>
          <ShareButton visit={visit} view={view} />
        </div>
      </PostForm>
      <Updates visit={visit} />
    </>
  );
}
