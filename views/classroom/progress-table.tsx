import type { PuzzleProgress } from "../../src/classroom/progress.ts";
import type { PupilRow } from "../../src/classroom/reports.ts";
import type { ClassPuzzle } from "../../src/classroom/sets.ts";
import { clockText } from "../../src/play/clock.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { numberedName, parWords } from "./words.ts";

interface Columns {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  puzzles: ClassPuzzle[];
}

export function ProgressTable({
  rows,
  autofocus,
  ...columns
}: Columns & { rows: PupilRow[]; autofocus: boolean }): Markup {
  const { visit, puzzles } = columns;
  const words = visit.t.classroom;
  return (
    <PostForm visit={visit} action={visit.address} id="roll">
      <section class="wide-table" tabindex={0} autofocus={autofocus} aria-labelledby="progress-heading">
        <table class="data live">
          <thead>
            <tr>
              <th scope="col">{words.pupil}</th>
              {puzzles.map((puzzle) => (
                <th scope="col">
                  {numberedName(visit, puzzle)} <small>{parWords(visit, puzzle)}</small>
                </th>
              ))}
              <th scope="col">{words.manage}</th>
            </tr>
          </thead>
          <tbody id="pupils">
            {rows.map((row) => (
              <ProgressRow {...columns} row={row} />
            ))}
          </tbody>
        </table>
      </section>
    </PostForm>
  );
}

function ProgressRow({ visit, address, puzzles, row }: Columns & { row: PupilRow }): Markup {
  const words = visit.t.classroom;
  const { pupil, byPuzzle, stuck } = row;
  return (
    <tr id={`pupil-${pupil.id}`}>
      <th scope="row">
        <bdi>{pupil.name}</bdi> {pupil.released && <small>{words.released}</small>}
      </th>
      {puzzles.map((puzzle, i) => (
        <Cell visit={visit} address={address} puzzle={puzzle} progress={byPuzzle[i]} stuck={stuck === i} />
      ))}
      <td class="manage">
        <Confirm label={words.release} name="release" value={pupil.id}>
          {words.confirmRelease(pupil.name)}
        </Confirm>{" "}
        <Confirm label={words.remove} name="remove" value={pupil.id}>
          {words.confirmRemove(pupil.name)}
        </Confirm>
      </td>
    </tr>
  );
}

interface CellProps extends Omit<Columns, "puzzles"> {
  puzzle: ClassPuzzle;
  progress?: PuzzleProgress;
  stuck: boolean;
}

function Cell({ visit: { t }, address, puzzle, progress, stuck }: CellProps): Markup {
  const words = t.classroom;
  if (!progress)
    return stuck ? <td class="stuck">{words.noMoveYet}</td> : <td class="note">{words.states.notStarted}</td>;
  const { game, count, effort, distance } = progress;
  const details = [
    words.againstPar(count, puzzle.par.length, puzzle.par.optimal),
    clockText(game.elapsedMs),
    game.helped && words.helped,
    !game.won && words.toGo(distance.length, distance.optimal),
    effort > count && words.inAll(effort),
  ];
  return (
    <td class={game.won ? "solved" : stuck ? "stuck" : undefined}>
      <a href={`${address}/games/${game.id}`}>
        <b>{game.won ? words.states.solved : stuck ? words.stuck : words.states.playing}</b>{" "}
        <small>{details.filter(Boolean).join(" · ")}</small>
      </a>
    </td>
  );
}
