import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";
import { spokenAim } from "./status-words.ts";

/** The first things on a play page: its aim, for a screen reader, and links that show only while they have focus. */
export function SkipLinks(props: PlayProps): Markup {
  const { t } = props.visit;
  const { view } = props;
  return (
    <p class="skip">
      <span class="unseen">{t.site.join([...spokenAim(props), ""])}</span>
      {!view.watching && <a href="#command">{t.play.commandLabel}</a>} <a href="#cell-a1">{t.play.toBoard}</a>{" "}
      <a href="/guide#by-ear">{t.ear.title}</a>
    </p>
  );
}
