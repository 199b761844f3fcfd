import type { Class } from "../../src/classroom/class.ts";
import type { PupilFacts } from "../../src/classroom/reports.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { TextField } from "../shared/text-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ProgressCell } from "./progress-table.tsx";
import { classTitle, NEW_TAB, numberedName } from "./words.ts";

export const PUPIL_CHANGES = ["rename", "merge", "newCard", "release"] as const;

export interface PupilProps extends PupilFacts {
  visit: Visit;
  taught: Class;
  /** The teacher's page. */
  address: string;
  did?: (typeof PUPIL_CHANGES)[number];
  /** Why the last form was refused, and the name that it held, if it was for renaming. */
  problem?: string;
  typed?: string;
}

/** Where a teacher puts one pupil right. */
export function PupilPage(props: PupilProps): Markup {
  const { visit, taught, address, pupil, others, did, problem, typed } = props;
  const words = visit.t.pupil;
  const result = typed === undefined ? (problem ?? (did && words.did[did])) : undefined;
  const action = visit.address;
  return (
    <Layout
      kind="classroom"
      visit={visit}
      title={`${pupil.name} · ${classTitle(visit, taught)}`}
      result={result}
      scene="play"
      back={address}
    >
      <div class="sheet narrow pupil">
        <h1>
          <bdi>{pupil.name}</bdi>
        </h1>
        {result && (
          <div class={problem && "problem"}>
            <Status visit={visit} inTitle>
              {result}
            </Status>
          </div>
        )}
        {pupil.number && <p>{words.number(pupil.number)}</p>}
        <p>{pupil.open ? words.notHereYet : pupil.holder ? words.hereByName : words.here}</p>
        <LatestGame {...props} />
        <PostForm visit={visit} action={action}>
          {!pupil.open && (
            <p>
              <button type="submit" name="release" value="yes">
                {words.release}
              </button>
            </p>
          )}
          <h2>{words.card}</h2>
          <p>
            <a
              class={did === "newCard" ? "button primary" : "button"}
              href={`${address}/cards?pupil=${pupil.id}`}
              {...NEW_TAB}
            >
              {words.printCard}
            </a>
          </p>
          <Confirm label={words.lostCard} name="new-card" value="yes">
            {words.confirmNewCard}
          </Confirm>
        </PostForm>
        <PostForm visit={visit} action={action}>
          <h2>{words.rename}</h2>
          <TextField
            id="name"
            label={words.name}
            value={typed ?? pupil.name}
            problem={typed === undefined ? undefined : problem}
          >
            <button type="submit">{words.saveName}</button>
          </TextField>
        </PostForm>
        {others.length > 0 && <MergeForm {...props} />}
        <Results {...props} />
        <PostForm visit={visit} action={action}>
          <Confirm label={words.remove} name="remove" value="yes">
            {words.confirmRemove(pupil.name)}
          </Confirm>
        </PostForm>
      </div>
    </Layout>
  );
}

/** A teacher who presses a stuck pupil's name wants their board. */
function LatestGame({ visit, address, puzzles, byPuzzle }: PupilProps): Markup | null {
  const [latest] = puzzles
    .flatMap((puzzle, i) => (byPuzzle[i] ? { puzzle, game: byPuzzle[i].game } : []))
    .sort((a, b) => (b.game.actedAt ?? 0) - (a.game.actedAt ?? 0));
  if (!latest || latest.game.won || latest.game.resultOnly) return null;
  return (
    <p>
      <a class="button primary" href={`${address}/games/${latest.game.id}`}>
        {visit.t.pupil.seeGame(numberedName(visit, latest.puzzle))}
      </a>
    </p>
  );
}

function MergeForm({ visit, pupil, others }: PupilProps): Markup {
  const words = visit.t.pupil;
  return (
    <PostForm visit={visit} action={visit.address}>
      <h2>{words.twice}</h2>
      <p>{words.aboutMerging(pupil.name)}</p>
      <p class="field">
        <label for="other">{words.otherRow}</label>
        <select id="other" name="other" required>
          <option value="">{words.choose}</option>
          {others.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </p>
      <Confirm label={words.merge} name="merge" value="yes">
        {words.confirmMerge(pupil.name)}
      </Confirm>
    </PostForm>
  );
}

function Results({ visit, address, puzzles, byPuzzle }: PupilProps): Markup {
  const words = visit.t.pupil;
  const begun = puzzles.flatMap((puzzle, i) => (byPuzzle[i] ? { puzzle, progress: byPuzzle[i] } : []));
  return (
    <>
      <h2 id="results">{words.results}</h2>
      {begun.length === 0 ? (
        <p>{words.noResults}</p>
      ) : (
        <table class="data" aria-labelledby="results">
          {begun.map(({ puzzle, progress }) => (
            <tr>
              <th scope="row">{numberedName(visit, puzzle)}</th>
              <ProgressCell visit={visit} address={address} puzzle={puzzle} progress={progress} stuck={false} />
            </tr>
          ))}
        </table>
      )}
    </>
  );
}
