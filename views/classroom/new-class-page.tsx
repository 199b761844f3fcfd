import { CLASS_DAYS } from "../../src/classroom/class.ts";
import { MOST_PUZZLES } from "../../src/classroom/sets.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { type RememberedClass, RememberedClasses } from "./remember-form.tsx";
import { SetChooser } from "./set-fields.tsx";

interface NewClassProps {
  visit: Visit;
  /** What the form held, so that a refusal loses none of it. */
  fields: URLSearchParams;
  remembered: RememberedClass[];
  problem?: string;
}

function lastResult({ t, address }: Visit): string | undefined {
  if (address.includes("?deleted")) return t.classroom.deleted;
  return address.includes("?forgotten") ? t.sets.remember.forgotten : undefined;
}

/** A teacher who has begun a list of their own comes back to it, and not to the club above it. */
function isChoosing(fields: URLSearchParams): boolean {
  return !!fields.get("puzzles") || fields.has("browse");
}

function ClubForm({ visit, fields }: Pick<NewClassProps, "visit" | "fields">): Markup {
  const { club, sets } = visit.t;
  return (
    <>
      <PostForm visit={visit} action="/classes/new" class="small" fields={{ key: fields.get("key") ?? "" }}>
        <p class="field">
          <label for="club-title">{sets.classTitle}</label>
          <input id="club-title" name="title" value={fields.get("title") ?? ""} />
        </p>
        <button type="submit" class="primary wide" name="term" value="on" aria-describedby="about-club">
          {club.make}
        </button>
        <p id="about-club">{club.about}</p>
      </PostForm>
      <h2>{club.chooseOwn}</h2>
    </>
  );
}

export function NewClassPage({ visit, fields, remembered, problem }: NewClassProps): Markup {
  const { t } = visit;
  const words = t.sets;
  const result = problem ?? lastResult(visit);
  return (
    <Layout kind="classroom" visit={visit} title={words.newClass} result={result}>
      <div class="sheet">
        <h1>{words.newClass}</h1>
        <ProblemLine visit={visit} problem={result} />
        {remembered.length > 0 && <RememberedClasses visit={visit} classes={remembered} />}
        {!isChoosing(fields) && <ClubForm visit={visit} fields={fields} />}
        <p>{words.intro(MOST_PUZZLES, CLASS_DAYS)}</p>
        <PostForm visit={visit} action="/classes/new" fields={{ key: fields.get("key") ?? "" }}>
          <SetChooser visit={visit} fields={fields} save={words.create}>
            <p class="field">
              <label for="title">{words.classTitle}</label>
              <input id="title" name="title" value={fields.get("title") ?? ""} />
            </p>
            <p class="picks">
              <label>
                <input type="checkbox" name="hints" value="on" checked={!!fields.get("hints")} />
                {t.classroom.switches.hints}
              </label>
            </p>
          </SetChooser>
        </PostForm>
      </div>
    </Layout>
  );
}
