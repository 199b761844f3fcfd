import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** The first things on a play page. They show only while they have focus. */
export function SkipLinks({ visit: { t }, view }: PlayProps): Markup {
  return (
    <p class="skip">
      {!view.watching && <a href="#command">{t.play.commandLabel}</a>} <a href="#about-board">{t.play.toBoard}</a>{" "}
      <a href="/guide#by-ear">{t.ear.title}</a>
    </p>
  );
}
