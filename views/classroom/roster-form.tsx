import { PostForm, TextArea } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NEW_TAB } from "./words.ts";

export interface RosterProps {
  visit: Visit;
  address: string;
  /** A random value, by which a form that is sent twice is known. */
  formKey: string;
}

export function RosterForm({
  visit,
  address,
  formKey,
  text,
  rows,
}: RosterProps & { text: string; rows: number }): Markup {
  const words = visit.t.roster;
  return (
    <PostForm visit={visit} action={`${address}/roster`} fields={{ key: formKey }}>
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

export function RosterPage({
  visit,
  address,
  formKey,
  text,
  problem,
}: RosterProps & { text: string; problem?: string }): Markup {
  const { heading } = visit.t.roster;
  return (
    <Layout kind="classroom" visit={visit} title={heading} result={problem} back={address}>
      <div class="sheet narrow">
        <h1>{heading}</h1>
        <ProblemLine visit={visit} problem={problem} />
        <RosterForm visit={visit} address={address} formKey={formKey} text={text} rows={14} />
      </div>
    </Layout>
  );
}
