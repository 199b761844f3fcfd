import type { PuzzleProgress } from "../../src/classroom/progress.ts";
import type { PupilRow } from "../../src/classroom/reports.ts";
import type { ClassPuzzle } from "../../src/classroom/sets.ts";
import { clockText } from "../../src/play/clock.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { inParUnit } from "../board/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { numberedName, parLabel } from "./words.ts";

interface Columns {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  puzzles: ClassPuzzle[];
}

export function ProgressTable({ rows, ...columns }: Columns & { rows: PupilRow[] }): Markup {
  const { visit, puzzles } = columns;
  const words = visit.t.classroom;
  return (
    <section class="wide-table" tabindex={0} aria-labelledby="progress-heading">
      <table class="data live">
        <thead>
          <tr>
            <th scope="col">{words.pupil}</th>
            {puzzles.map((puzzle, i) => (
              <th scope="col">
                {numberedName(visit, puzzle)} <small>{parLabel(visit, puzzle)}</small>{" "}
                <small>{visit.t.glance.solvedBy(rows.filter(({ byPuzzle }) => byPuzzle[i]?.game.won).length)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody id="pupils">
          {rows.map((row) => (
            <ProgressRow {...columns} row={row} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function ProgressRow({ visit, address, puzzles, row }: Columns & { row: PupilRow }): Markup {
  const words = visit.t.classroom;
  const { pupil, byPuzzle, need } = row;
  return (
    <tr id={`pupil-${pupil.id}`}>
      <th scope="row">
        <a href={`${address}/pupils/${pupil.id}`}>
          <bdi>{pupil.name}</bdi>
        </a>{" "}
        {pupil.open && <small>{words.notHereYet}</small>}
      </th>
      {puzzles.map((puzzle, i) => (
        <ProgressCell
          visit={visit}
          address={address}
          puzzle={puzzle}
          progress={byPuzzle[i]}
          stuck={need?.puzzle === puzzle}
        />
      ))}
    </tr>
  );
}

interface CellProps extends Omit<Columns, "puzzles"> {
  puzzle: ClassPuzzle;
  progress?: PuzzleProgress;
  stuck: boolean;
}

export function ProgressCell({ visit: { t }, address, puzzle, progress, stuck }: CellProps): Markup {
  const words = t.classroom;
  if (!progress)
    return stuck ? <td class="stuck">{words.noMoveYet}</td> : <td class="note">{words.states.notStarted}</td>;
  const { game, count, effort, distance } = progress;
  const details = [
    puzzle.par
      ? words.againstPar(count, puzzle.par.length, puzzle.par.optimal)
      : inParUnit(t, openBoard(puzzle.board).puzzle, count),
    clockText(game.elapsedMs),
    game.helped && words.helped,
    !game.won && distance && words.toGo(distance.length, distance.optimal),
    effort > count && words.inAll(effort),
  ];
  return (
    <td class={game.won ? "solved" : stuck ? "stuck" : undefined}>
      <a href={game.resultOnly ? undefined : `${address}/games/${game.id}`}>
        <b>{game.won ? words.states.solved : stuck ? words.stuck : words.states.playing}</b>{" "}
        <small>{details.filter(Boolean).join(" · ")}</small>
      </a>
    </td>
  );
}
