import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { autofocusOf, type PlayProps } from "./play-props.ts";

/** Outside every panel, so that a link or a key can always reach it. */
export function CommandBox(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  // When a page opens with focus in a text field, Orca skips the title, so the field itself must carry the result.
  const focused = autofocusOf(props) === "command";
  return (
    <GameForm {...props} id="typing">
      <Unchanging visit={visit} id="command-field">
        {() => (
          <>
            <h2>
              <label for="command">{t.play.commandLabel}</label>
            </h2>
            <p class="field">
              <input
                id="command"
                name="command"
                value={view.typed ?? ""}
                placeholder={t.play.commandPrompt}
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                autofocus={focused}
                aria-describedby={focused ? "status" : undefined}
              />
              <button type="submit">{t.play.send}</button>
            </p>
          </>
        )}
      </Unchanging>
    </GameForm>
  );
}
