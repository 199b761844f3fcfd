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

interface JoinProps {
  visit: Visit;
  form: JoinFields;
  /** What is already on this browser. */
  games: GameSummary[];
  problem?: string;
  /** The field that the problem is about, if it is about one. */
  focus?: "code" | "name";
}

export function JoinPage({ visit, form, games, problem, focus }: JoinProps): Markup {
  const { t, seats } = visit;
  const words = t.players;
  const name = seats.at(0)?.pupil.name;
  const about = (field: JoinProps["focus"]) => (focus === field ? problem : undefined);
  return (
    <Layout kind="classroom" visit={visit} title={t.race.joinEither} result={about(undefined)} back="/">
      <div class="sheet small">
        <h1 class="centred">{t.race.joinEither}</h1>
        {about(undefined) && <ProblemLine visit={visit} problem={problem} />}
        <OlderNames visit={visit} />
        <PostForm visit={visit} action="/join" fields={{ key: form.key }}>
          <TextField id="code" label={t.race.eitherCode} value={form.code} problem={about("code")} isCode />
          <TextField id="name" label={words.yourName} value={form.name} problem={about("name")} />
          {(games.length > 0 || name) && (
            <fieldset class="mine">
              <legend>{words.addQuestion}</legend>
              <p>{words.alreadyHere(name, progressWords(t, games))}</p>
              <label>
                <input type="checkbox" name="mine" value="on" checked={form.mine} /> {words.mine}
              </label>
            </fieldset>
          )}
          <button type="submit" class="primary wide">
            {words.joinButton}
          </button>
        </PostForm>
        <p class="centred">
          <a href="/me">{words.haveCode}</a>
        </p>
        <p class="note">
          {words.teacherSees} <a href="/privacy">{t.site.privacy}</a>
        </p>
      </div>
    </Layout>
  );
}
