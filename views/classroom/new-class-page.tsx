import { CLASS_DAYS } from "../../src/classroom/class.ts";
import { MOST_PUZZLES } from "../../src/classroom/sets.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { levelName } from "../board/words.ts";
import { PostForm, TextArea } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface NewClassProps {
  visit: Visit;
  /** What the form held, so that a refusal loses none of it. */
  form: URLSearchParams;
  formKey: string;
  problem?: string;
}

const WARM_UP_OPENINGS = [1, 25, 50, 75, 100, 125];
const OFFERED_LEVELS = [
  ...LEVELS.filter(({ opening }) => opening && WARM_UP_OPENINGS.includes(opening)),
  ...LEVELS.filter(({ campaign }) => campaign),
];
const OFFERED_SIDES = [3, 4, 5];

export function NewClassPage({ visit, form, formKey, problem }: NewClassProps): Markup {
  const { t } = visit;
  const words = t.sets;
  const choices = [
    ...OFFERED_LEVELS.map((level) => [level.slug, levelName(visit, level), t.progress.par(level.par ?? 0)]),
    ...OFFERED_SIDES.map((side) => [
      `${side}x${side}`,
      t.puzzles[SIZED_PUZZLE.kind].untitled(side, side),
      words.dealtOnce,
    ]),
  ];
  const deleted = visit.address.includes("?deleted") ? t.classroom.deleted : undefined;
  return (
    <Layout kind="classroom" visit={visit} title={words.newClass} result={problem ?? deleted} back="/">
      <PostForm visit={visit} action="/classes/new" class="sheet narrow" fields={{ key: formKey }}>
        <h1 class="centred">{words.newClass}</h1>
        <ProblemLine visit={visit} problem={problem ?? deleted} />
        <p>{words.intro(MOST_PUZZLES, CLASS_DAYS)}</p>
        <fieldset class="picks">
          <legend>{words.pick}</legend>
          {choices.map(([value, label, note]) => (
            <label>
              <input type="checkbox" name="pick" value={value} checked={form.getAll("pick").includes(value)} />
              <span>
                {label} <small>{note}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <p class="field">
          <label for="puzzles">{words.ownPuzzles}</label>
          <TextArea id="puzzles" name="puzzles" rows={4} describedBy="examples" text={form.get("puzzles") ?? ""} />
        </p>
        <p class="note" id="examples">
          {words.examples} <a href="/editor">{t.editor.title}</a>
        </p>
        <p class="field">
          <label for="title">{words.classTitle}</label>
          <input id="title" name="title" value={form.get("title") ?? ""} />
        </p>
        <p class="picks">
          <label>
            <input type="checkbox" name="hints" value="on" checked={!!form.get("hints")} />
            {t.classroom.switches.hints}
          </label>
        </p>
        <button type="submit" class="primary wide">
          {words.create}
        </button>
      </PostForm>
    </Layout>
  );
}
