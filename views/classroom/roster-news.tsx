import type { RosterNews } from "../../src/classroom/roster-reports.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function rosterResult({ t }: Visit, { undone, names, known }: RosterNews): string {
  return undone ? t.roster.undone(names.length) : t.roster.added(names.length, known);
}

/** A title cannot always be told from a name, so the teacher is shown what was read, and can take it back. */
export function RosterAsRead({ visit, address, news }: { visit: Visit; address: string; news: RosterNews }): Markup {
  const words = visit.t.roster;
  const { paste, undone, names } = news;
  return (
    <PostForm visit={visit} action={`${address}/roster`} class="roster-news">
      <p id="roster-read">{undone ? words.stayed(names) : words.read(names)}</p>
      {!undone && (
        <button type="submit" name="undo" value={paste}>
          {words.undo}
        </button>
      )}
    </PostForm>
  );
}
