import { CLASS_DAYS, MOST_PUZZLES } from "../../src/classroom/class.ts";
import { NAMED_LEVELS, OPENINGS } from "../../src/puzzles/klotski/levels.ts";
import { levelName } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import { PostForm, ProblemLine, TextArea } from "../shared/parts.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface NewClassProps {
  visit: Visit;
  /** What the form held, so that a refusal loses none of it. */
  form: URLSearchParams;
  formKey: string;
  problem?: string;
}

const WARM_UPS = [1, 25, 50, 75, 100, 125].map((number) => OPENINGS[number - 1]);
const SIZES = ["3x3", "4x4", "5x5"];

export function NewClassPage({ visit, form, formKey, problem }: NewClassProps): Markup {
  const { t } = visit;
  const words = t.classroom;
  const levels = [...WARM_UPS, ...NAMED_LEVELS.filter(({ campaign }) => campaign)];
  const choices = [
    ...levels.map((level) => [level.slug, levelName(visit, level), t.progress.par(level.par ?? 0)]),
    ...SIZES.map((size) => [size, t.puzzles.numbers.untitled(+size[0], +size[2]), words.dealtOnce]),
  ];
  const deleted = visit.address.includes("?deleted") ? words.deleted : undefined;
  return (
    <Layout visit={visit} title={words.newClass} result={problem ?? deleted} back="/">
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
            {words.switches.hints}
          </label>
        </p>
        <button type="submit" class="primary wide">
          {words.create}
        </button>
      </PostForm>
    </Layout>
  );
}
