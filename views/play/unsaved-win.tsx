import { policyOf } from "../../src/play/occasion.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/**
 * What the script shows in place of the controls, while a win has not reached the server. The words are attributes,
 * because a text browser would show them on every board if they were only hidden.
 */
export function UnsavedWin({ visit, view }: PlayProps): Markup {
  const { t } = visit;
  const stopsClock = policyOf(view.game).clock === "own";
  const note = stopsClock ? t.play.notSaved : t.play.notCounted;
  return (
    <Unchanging visit={visit} id="unsaved-win">
      {() => (
        <div
          data-verdict={t.play.solvedHere}
          data-note={note}
          data-spoken={t.site.join([t.play.solvedHere, note])}
          data-stops-clock={stopsClock ? "" : undefined}
        />
      )}
    </Unchanging>
  );
}
