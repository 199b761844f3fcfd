import type { Class } from "../../src/classroom/class.ts";
import { totalsOf } from "../../src/classroom/ranking.ts";
import type { TermResults } from "../../src/classroom/reports.ts";
import { clockText } from "../../src/play/clock.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { classTitle, setName } from "./words.ts";

interface TermProps {
  visit: Visit;
  /** The teacher's page. */
  address: string;
  taught: Class;
  results: TermResults;
}

/** Each pupil's results, set by set. */
export function TermPage({ visit, address, taught, results: { sets, rows } }: TermProps): Markup {
  const words = visit.t.classroom;
  const title = `${classTitle(visit, taught)} · ${words.term}`;
  const puzzleCount = sets.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  return (
    <Layout kind="classroom" visit={visit} title={title} scene="play" back={address}>
      <div class="sheet">
        <h1 id="term-heading">{title}</h1>
        <p class="note">{words.termLegend}</p>
        <section class="wide-table" tabindex={0} aria-labelledby="term-heading">
          <table class="data">
            <thead>
              <tr>
                <th scope="col">{words.pupil}</th>
                <th scope="col">{words.allSets}</th>
                {sets.map((set) => (
                  <th scope="col">
                    <a href={`${address}?set=${set.id}`}>{setName(visit, set)}</a>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ pupil, bySet }) => {
                const totals = sets.map(({ puzzles }, i) => ({ ...totalsOf(puzzles, bySet[i]), of: puzzles.length }));
                const solved = totals.reduce((sum, each) => sum + each.solved, 0);
                return (
                  <tr>
                    <th scope="row">
                      <bdi>{pupil.name}</bdi>
                    </th>
                    <td>
                      <Bars shares={totals.map((each) => each.solved / each.of)} />
                      <small>{words.solvedOf(solved, puzzleCount)}</small>
                    </td>
                    {totals.map((each, i) =>
                      bySet[i].some(Boolean) ? (
                        <td class={each.solved === each.of ? "solved" : undefined}>
                          {words.solvedOf(each.solved, each.of)}{" "}
                          {each.solved > 0 && (
                            <small>{words.setDetails(each.overPar, each.helped, clockText(each.solvedMs))}</small>
                          )}
                        </td>
                      ) : (
                        <td class="note">{words.states.notStarted}</td>
                      ),
                    )}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </section>
      </div>
    </Layout>
  );
}

const [WIDTH, HEIGHT] = [120, 28];
const WIDEST_STEP = 12;

/** A bar for each share from 0 to 1, in a faint frame. The row gives the same facts as text. */
function Bars({ shares }: { shares: number[] }): Markup {
  const step = Math.min(Math.floor(WIDTH / shares.length), WIDEST_STEP);
  const bar = (share: number, i: number) =>
    `M${i * step} ${HEIGHT}v${-Math.round(share * HEIGHT)}h${step - 1}V${HEIGHT}z`;
  return (
    <svg class="bars" width={WIDTH} height={HEIGHT} aria-hidden="true">
      <path opacity="0.15" d={shares.map((_, i) => bar(1, i)).join("")} />
      <path d={shares.map(bar).join("")} />
    </svg>
  );
}
