import {
  CLASS_DAYS,
  type Class,
  type ClassChange,
  isPicking,
  LESSON_MINUTES,
  SWITCHES,
} from "../../src/classroom/class.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export interface SettingsProps {
  visit: Visit;
  taught: Class;
  now: number;
  /** What the teacher has just done. The page announces it and keeps focus there. */
  did?: ClassChange;
}

export function isOn({ taught, now }: SettingsProps, name: (typeof SWITCHES)[number]): boolean {
  return name === "picking" ? isPicking(taught, now) : taught[name];
}

export function ClassSettings(props: SettingsProps): Markup {
  const { visit, taught, did } = props;
  const { classroom: words, site } = visit.t;
  return (
    <PostForm visit={visit} action={visit.address}>
      {SWITCHES.map((name) => (
        <button
          type="submit"
          class="switch"
          name={name}
          autofocus={did === name}
          value={isOn(props, name) ? "off" : "on"}
          aria-pressed={isOn(props, name) ? "true" : "false"}
        >
          {words.switches[name]}
        </button>
      ))}
      <p class="note">{words.aboutPicking(LESSON_MINUTES)}</p>
      <p class="note">{words.notExamProof}</p>
      <p class="note">
        {words.expires(new Date(taught.expiresAt).toISOString().slice(0, 10), CLASS_DAYS)}{" "}
        <a href="/privacy">{site.privacy}</a>
      </p>
      <Confirm label={words.deleteClass} name="delete" value="yes">
        {words.confirmDelete}
      </Confirm>
    </PostForm>
  );
}
