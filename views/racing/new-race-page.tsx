import type { RankBy } from "../../src/classroom/ranking.ts";
import { ALL_PUZZLES } from "../../src/puzzles/registry/puzzles.ts";
import { LIMIT_SECONDS, MOST_ROUNDS } from "../../src/racing/race.ts";
import { PuzzlePicker } from "../classroom/puzzle-picker.tsx";
import { raceShelves } from "../classroom/shelves.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import { TextField } from "../shared/text-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { winnerWords } from "./words.ts";

export interface RaceFields {
  key: string;
  title: string;
  puzzles: string;
  /** The time limit of a round, in seconds. */
  limit: string;
  by: RankBy;
  /** Whether other classes may take part. */
  open: boolean;
}

export interface RaceFormPage {
  back?: string;
  /** Whether a teacher is making it. Anyone else may have come to join a race instead. */
  forClass: boolean;
  /** Whether the form changes a race that has been made. */
  isCorrection: boolean;
}

interface NewRaceProps extends RaceFormPage {
  visit: Visit;
  form: RaceFields;
  problem?: string;
  /** The picker's own fields, other than its list. */
  picker?: Record<string, string>;
}

const LIMITS = [30, 60, 120, 180, 300, 600, 1200, 1800, 3600];

/** A race may have a limit that the list lacks, and correcting its title must not change that. */
function limitsWith(chosen: number): number[] {
  const isAllowed = Number.isInteger(chosen) && chosen >= LIMIT_SECONDS.least && chosen <= LIMIT_SECONDS.most;
  return isAllowed && !LIMITS.includes(chosen) ? [chosen, ...LIMITS] : LIMITS;
}

export function NewRacePage({ visit, back, forClass, isCorrection, form, problem, picker }: NewRaceProps): Markup {
  const { race: words } = visit.t;
  const title = isCorrection ? words.change : forClass ? words.newRace : words.title;
  return (
    <Layout kind="classroom" visit={visit} title={title} result={problem} back={back}>
      <div class="sheet narrow">
        <h1 class="centred">{title}</h1>
        {!forClass && !isCorrection && (
          <>
            <a class="button wide" href="/join">
              {words.haveCode}
            </a>
            <h2>{words.newRace}</h2>
          </>
        )}
        {!isCorrection && <p>{forClass ? words.classIntro : words.intro}</p>}
        <ProblemLine visit={visit} problem={problem} />
        <PostForm visit={visit} action={visit.address} fields={{ key: form.key }}>
          <PuzzlePicker
            visit={visit}
            fields={new URLSearchParams({ ...picker, puzzles: form.puzzles })}
            shelves={raceShelves(visit)}
            help={words.roundsHelp(MOST_ROUNDS)}
          />
          <TextField id="title" label={words.titleField} value={form.title} mayBeEmpty />
          <p class="field">
            <label for="limit">{words.limit}</label>
            <select id="limit" name="limit">
              {limitsWith(Number(form.limit)).map((seconds) => (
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
          {forClass && (
            <p class="picks">
              <label>
                <input type="checkbox" name="open" value="on" checked={form.open} />
                {words.letClassesIn}
              </label>
            </p>
          )}
          <button type="submit" class="primary wide" id="make">
            {isCorrection ? words.save : words.make}
          </button>
        </PostForm>
        <p class="note">{words.notCheatProof}</p>
      </div>
    </Layout>
  );
}
