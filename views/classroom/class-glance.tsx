import type { PuzzleProgress } from "../../src/classroom/progress.ts";
import { inOrderOfNeed, type PupilRow } from "../../src/classroom/reports.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Markup, Visit } from "../shared/visit.ts";

interface GlanceProps {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  rows: PupilRow[];
}

const solvedBy = ({ byPuzzle }: PupilRow): number => byPuzzle.filter((progress) => progress?.game.won).length;

/** The whole class on one screen: who needs help, the totals, and a tile for each pupil. Tiles never change places. */
export function ClassGlance({ visit: { t }, address, rows }: GlanceProps): Markup {
  const words = t.glance;
  const needy = inOrderOfNeed(rows).map(({ pupil }) => pupil.name);
  const here = rows.filter(({ presence }) => presence !== "absent").length;
  const finished = rows.filter((row) => solvedBy(row) > 0 && solvedBy(row) === row.byPuzzle.length).length;
  const solved = rows.reduce((sum, row) => sum + solvedBy(row), 0);
  return (
    <>
      <div id="summary">
        <p>{words.totals(here, rows.length, solved, finished)}</p>
        <p>{needy.length > 0 ? <b class="stuck">{words.helpFirst(needy)}</b> : words.nobodyStuck}</p>
      </div>
      <ul id="glance">
        {rows.map((row) => (
          <li id={`tile-${row.pupil.id}`} class={row.need ? "needy" : row.presence === "absent" ? "away" : undefined}>
            <a href={`${address}/pupils/${row.pupil.id}`} data-pupil={row.pupil.id}>
              <bdi>{row.pupil.name}</bdi>
            </a>{" "}
            <small>{stateWords(t, row)}</small>{" "}
            <span class="pips" role="img" aria-label={t.classroom.solvedOf(solvedBy(row), row.byPuzzle.length)}>
              {row.byPuzzle.map((progress) => (
                <i class={pipOf(progress)} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function pipOf(progress: PuzzleProgress | undefined): string | undefined {
  return progress && (progress.game.won ? "won" : "begun");
}

function stateWords({ glance, classroom }: Catalogue, row: PupilRow): string {
  if (row.need) return glance.needs[row.need.why](row.need.puzzle.slot + 1);
  if (row.pupil.open && solvedBy(row) === 0) return classroom.notHereYet;
  const total = glance.total(solvedBy(row), row.byPuzzle.length);
  return row.presence === "absent" ? glance.away(total) : total;
}
