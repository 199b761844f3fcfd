import type { Pupil } from "../../src/classroom/class.ts";
import { CLASS_CODE_LENGTH, RACE_CODE_LENGTH, readCode } from "../../src/classroom/codes.ts";
import type { JoinQuestion } from "../../src/classroom/finding-pupils.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { progressWords } from "../players/progress-summary.tsx";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import { TextField } from "../shared/text-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { OlderNames } from "./name-badge.tsx";

export interface JoinFields {
  code: string;
  name: string;
  mine: boolean;
  key: string;
}

export interface JoinProps {
  visit: Visit;
  form: JoinFields;
  /** The games of whoever is at this browser already. Undefined if nobody is. */
  games?: GameSummary[];
  question?: JoinQuestion;
  problem?: string;
  /** The field that the problem is about, if it is about one. */
  focus?: "code" | "name";
}

/** A race's or a class's code, with any spacing. The styles show the name's field only while the code matches this. */
const NEEDS_NAME = `[\\s\\-]*([^\\s\\-][\\s\\-]*){${RACE_CODE_LENGTH},${CLASS_CODE_LENGTH}}`;

export function JoinPage(props: JoinProps): Markup {
  const { visit, form, question, problem, focus } = props;
  const { t } = visit;
  const hasCode = readCode(form.code) !== undefined && focus !== "code";
  const title = question?.kind === "which" ? t.joining.whichOne : hasCode ? t.joining.whatName : t.joining.enterCode;
  const result = focus ? undefined : problem;
  return (
    <Layout kind="classroom" visit={visit} title={title} result={result}>
      <div class={question?.kind === "which" ? "sheet narrow" : "sheet small"}>
        <h1 class="centred">{title}</h1>
        {result && <ProblemLine visit={visit} problem={result} />}
        <OlderNames visit={visit} />
        {question?.kind === "which" ? <NameList {...props} pupils={question.pupils} /> : <JoinForm {...props} />}
      </div>
    </Layout>
  );
}

function JoinForm(props: JoinProps): Markup {
  const { visit, form, question, problem, focus } = props;
  const { t } = visit;
  const unlisted = question?.kind === "notListed" ? question.name : undefined;
  const aboutName = unlisted ? t.joining.notListed(unlisted) : focus === "name" ? problem : undefined;
  return (
    <>
      <PostForm visit={visit} action="/join" class="any-code" fields={{ key: form.key }}>
        <TextField
          id="code"
          label={t.joining.anyCode}
          value={form.code}
          problem={focus === "code" ? problem : undefined}
          pattern={NEEDS_NAME}
          isCode
        />
        <div class="if-named">
          <TextField id="name" label={t.players.yourName} value={form.name} problem={aboutName} mayBeEmpty />
          <IsThisYours {...props} />
        </div>
        <button type="submit" class="primary wide" formnovalidate>
          {t.joining.go}
        </button>
        <TeacherSees visit={visit} />
      </PostForm>
      {unlisted && (
        <PostForm
          visit={visit}
          action="/join"
          fields={{ code: form.code, key: form.key, name: unlisted, mine: form.mine ? "on" : undefined }}
        >
          <p>
            <button type="submit" class="wide" name="new" value="yes">
              {t.joining.addMe(unlisted)}
            </button>
          </p>
        </PostForm>
      )}
    </>
  );
}

function NameList(props: JoinProps & { pupils: { pupil: Pupil; free: boolean }[] }): Markup {
  const { visit, form, pupils } = props;
  const words = visit.t.joining;
  const { code, name, key } = form;
  return (
    <PostForm visit={visit} action="/join" fields={{ code, name, key }}>
      <IsThisYours {...props} />
      <ul class="names">
        {pupils.map(({ pupil, free }) => (
          <li>
            <button type="submit" name="pupil" value={pupil.id} class={free ? undefined : "idle"}>
              <bdi>{withNumber(pupil)}</bdi> {!free && <small>{words.hereAlready}</small>}
            </button>
          </li>
        ))}
      </ul>
      <p class="centred">
        <a href={`/join?${new URLSearchParams({ code, type: "" })}`}>{words.notInList}</a>
      </p>
      <TeacherSees visit={visit} />
    </PostForm>
  );
}

function TeacherSees({ visit: { t } }: { visit: Visit }): Markup {
  return (
    <p class="note if-named">
      {t.players.teacherSees} <a href="/privacy">{t.site.privacy}</a>
    </p>
  );
}

function withNumber({ name, number }: Pupil): string {
  return number && !name.includes(number) ? `${number} ${name}` : name;
}

function IsThisYours({ visit: { t, seats }, form, games }: JoinProps): Markup | null {
  if (!games) return null;
  return (
    <fieldset class="mine">
      <legend>{t.players.addQuestion}</legend>
      <p>{t.players.alreadyHere(seats.at(0)?.pupil.name, progressWords(t, games))}</p>
      <label>
        <input type="checkbox" name="mine" value="on" checked={form.mine} /> {t.players.mine}
      </label>
    </fieldset>
  );
}
