import type { Pupil } from "../../src/classroom/class.ts";
import { PostForm, TextArea } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NEW_TAB } from "./words.ts";

interface RosterProps {
  visit: Visit;
  address: string;
}

function RosterForm({ visit, address, text, rows }: RosterProps & { text: string; rows: number }): Markup {
  const words = visit.t.sets.roster;
  return (
    <PostForm visit={visit} action={`${address}/roster`}>
      <p class="field">
        <label for="roster">{words.label}</label>
        <TextArea id="roster" name="roster" rows={rows} describedBy="roster-note" text={text} />
      </p>
      <p class="note" id="roster-note">
        {words.note}
      </p>
      <p class="buttons">
        <button type="submit">{words.add}</button>
        <a class="button" href={`${address}/cards`} {...NEW_TAB}>
          {visit.t.sets.cards.title}
        </a>
      </p>
    </PostForm>
  );
}

export function RosterSection({ visit, address }: RosterProps): Markup {
  return (
    <section>
      <h2>{visit.t.sets.roster.heading}</h2>
      <RosterForm visit={visit} address={address} text="" rows={3} />
    </section>
  );
}

/** A title line cannot always be told from a name, so the teacher is shown what was read. */
export function RosterAsRead({ visit, pupils }: { visit: Visit; pupils: Pupil[] }): Markup {
  const listed = pupils.filter(({ position }) => position !== null);
  const names = listed.sort((a, b) => (a.position ?? 0) - (b.position ?? 0)).map(({ name }) => name);
  return (
    <p class="note" id="roster-read">
      {names.length > 0 && visit.t.sets.roster.read(names)}
    </p>
  );
}

export function RosterPage({
  visit,
  address,
  text,
  problem,
}: RosterProps & { text: string; problem?: string }): Markup {
  const { heading } = visit.t.sets.roster;
  return (
    <Layout kind="classroom" visit={visit} title={heading} result={problem} back={address}>
      <div class="sheet narrow">
        <h1>{heading}</h1>
        <ProblemLine visit={visit} problem={problem} />
        <RosterForm visit={visit} address={address} text={text} rows={14} />
      </div>
    </Layout>
  );
}
