import type { Class } from "../../src/classroom/class.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { SetChooser } from "./set-fields.tsx";
import { classTitle } from "./words.ts";

interface SetPageProps {
  visit: Visit;
  taught: Class;
  /** The teacher's page. */
  address: string;
  action: string;
  /** The set being corrected; undefined for a new one. */
  set?: PuzzleSet;
  fields: URLSearchParams;
  formKey: string;
  problem?: string;
}

export function SetPage({ visit, taught, address, action, set, fields, formKey, problem }: SetPageProps): Markup {
  const words = visit.t.sets;
  const title = `${set ? words.correctSet : words.addSet} · ${classTitle(visit, taught)}`;
  return (
    <Layout kind="classroom" visit={visit} title={title} result={problem} back={address}>
      <div class="sheet">
        <h1>{title}</h1>
        <ProblemLine visit={visit} problem={problem} />
        {set && <p>{words.correcting}</p>}
        <PostForm visit={visit} action={action} fields={{ key: formKey }}>
          <SetChooser visit={visit} fields={fields} save={set ? words.save : words.add} />
        </PostForm>
        {set && (
          <PostForm visit={visit} action={`${action}/remove`}>
            <Confirm label={words.remove} name="remove" value="yes">
              {words.confirmRemove}
            </Confirm>
          </PostForm>
        )}
      </div>
    </Layout>
  );
}
