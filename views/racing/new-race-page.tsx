import type { RankBy } from "../../src/classroom/ranking.ts";
import { ALL_PUZZLES } from "../../src/puzzles/registry/puzzles.ts";
import { MOST_ROUNDS } from "../../src/racing/race.ts";
import { roundEntries } from "../../src/racing/round-list.ts";
import { ListChoice } from "../board/list-choice.tsx";
import { PostForm, TextArea } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { winnerWords } from "./words.ts";

export interface RaceFields {
  key: string;
  puzzles: string;
  /** The time limit of a round, in seconds. */
  limit: string;
  by: RankBy;
}

interface NewRaceProps {
  visit: Visit;
  back?: string;
  /** Whether a teacher is making it. Anyone else may have come to join a race instead. */
  forClass: boolean;
  form: RaceFields;
  problem?: string;
}

const LIMITS = [30, 60, 120, 180, 300, 600, 1200, 1800, 3600];

export function NewRacePage({ visit, back, forClass, form, problem }: NewRaceProps): Markup {
  const { race: words } = visit.t;
  const title = forClass ? words.newRace : words.title;
  return (
    <Layout kind="classroom" visit={visit} title={title} result={problem} back={back}>
      <div class="sheet small">
        <h1 class="centred">{title}</h1>
        {!forClass && (
          <>
            <a class="button wide" href="/join">
              {words.haveCode}
            </a>
            <h2>{words.newRace}</h2>
          </>
        )}
        <p>{words.intro}</p>
        <ProblemLine visit={visit} problem={problem} />
        <PostForm visit={visit} action={visit.address} fields={{ key: form.key }}>
          <ListChoice visit={visit} entries={roundEntries(form.puzzles)} />
          <button type="submit" class="primary wide" id="make">
            {words.make}
          </button>
          <p class="field">
            <label for="puzzles">{words.rounds}</label>
            <TextArea id="puzzles" name="puzzles" rows={3} describedBy="rounds-help" text={form.puzzles} />
          </p>
          <p class="note" id="rounds-help">
            {words.roundsHelp(MOST_ROUNDS)}
          </p>
          <p class="field">
            <label for="limit">{words.limit}</label>
            <select id="limit" name="limit">
              {LIMITS.map((seconds) => (
                <option value={seconds} selected={String(seconds) === form.limit}>
                  {words.duration(seconds)}
                </option>
              ))}
            </select>
          </p>
          <p class="field">
            <label for="by">{words.rankBy}</label>
            <select id="by" name="by">
              {(["time", "moves"] as const).map((by) => (
                <option value={by} selected={by === form.by}>
                  {winnerWords(visit.t, by, ALL_PUZZLES)}
                </option>
              ))}
            </select>
          </p>
        </PostForm>
        <p class="note">{words.notCheatProof}</p>
      </div>
    </Layout>
  );
}
