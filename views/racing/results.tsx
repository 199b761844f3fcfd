import type { Child } from "hono/jsx";
import { exactClockText } from "../../src/play/clock.ts";
import { racePath } from "../../src/racing/race.ts";
import { raceTotals, type Total } from "../../src/racing/standings.ts";
import type { Markup } from "../shared/visit.ts";
import { RacePlot } from "./race-plot.tsx";
import { type RaceProps, rowsShown } from "./race-props.ts";
import { RacerName, racerHooks } from "./track.tsx";
import { puzzleOf, resultWords, roundTitle, startingHeadway, unitOf } from "./words.ts";

/** After a round: its places, the totals and its plot, with the earlier rounds folded. `children` is the next step. */
export function Results(props: RaceProps & { children: Child }): Markup {
  const { visit, state, results, player, projected, children } = props;
  const { t } = visit;
  const { race, phase } = state;
  const last = results.length - 1;
  const start = startingHeadway(race, last);
  const totals = raceTotals(race.by, results);
  return (
    <>
      {phase === "finished" && <Podium {...props} totals={totals} />}
      {children}
      <div class="results">
        <section>
          <h2>{race.rounds.length > 1 ? roundTitle(t, race, last) : t.race.standings}</h2>
          <RoundTable {...props} round={last} />
        </section>
        {last > 0 && (
          <section>
            <h2>{phase === "finished" ? t.race.finalTotal : t.race.total}</h2>
            <TotalsTable {...props} totals={totals} />
          </section>
        )}
        {start && <RacePlot t={t} start={start} standings={results[last]} player={player} />}
      </div>
      {!projected &&
        results.slice(0, last).map((_, round) => (
          <details>
            <summary>{roundTitle(t, race, round)}</summary>
            <RoundTable {...props} round={round} />
          </details>
        ))}
      {!projected && (
        <p>
          <a href={`${racePath(race)}/results.csv`}>{t.classroom.download}</a>
        </p>
      )}
    </>
  );
}

function Podium({ visit: { t }, totals }: RaceProps & { totals: Total[] }): Markup | null {
  const winners = totals.filter(({ solved }) => solved > 0).slice(0, 3);
  return winners.length === 0 ? null : (
    <ol class="podium" aria-label={t.race.podium}>
      {winners.map(({ racer, rank }) => (
        <li class={`rank${rank}`}>
          <bdi>{racer.name}</bdi> <b>{rank && t.race.place(rank)}</b>
        </li>
      ))}
    </ol>
  );
}

function Headings({ names }: { names: string[] }): Markup {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}

function RoundTable(props: RaceProps & { round: number }): Markup {
  const { visit, state, results, round, player, projected } = props;
  const { t } = visit;
  const { place, name, time, review } = t.race.columns;
  const count = t.race.units[puzzleOf(state.race, round).parUnit];
  return (
    <table class="data">
      <Headings names={[place, name, time, count, ...(projected ? [] : [review])]} />
      <tbody>
        {rowsShown(props, results[round]).map((standing) => {
          const { racer, rank, solved, run } = standing;
          return (
            <tr {...(round === results.length - 1 && racerHooks(standing))}>
              <td>{rank ?? "–"}</td>
              <th scope="row">
                <RacerName t={t} racer={racer} player={player} />
              </th>
              {solved ? (
                <>
                  <td>{exactClockText(standing.ms)}</td>
                  <td>{standing.count}</td>
                </>
              ) : (
                <td colspan={2}>{resultWords(t, standing)}</td>
              )}
              {!projected && (
                <td>
                  {run && (
                    <a href={`/games/${run.game}/review`} aria-label={t.race.reviewOf(racer.name)}>
                      {review}
                    </a>
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function TotalsTable(props: RaceProps & { totals: Total[] }): Markup {
  const { t } = props.visit;
  const { race } = props.state;
  const { place, name, solved, time } = t.race.columns;
  const count = t.race.units[unitOf(props.results.map((_, round) => puzzleOf(race, round)))];
  return (
    <table class="data">
      <Headings names={[place, name, solved, time, count]} />
      <tbody>
        {rowsShown(props, props.totals).map((total) => (
          <tr data-total={total.racer.name}>
            <td>{total.rank ?? "–"}</td>
            <th scope="row">
              <RacerName t={t} racer={total.racer} player={props.player} />
            </th>
            <td>{total.solved}</td>
            <td>{exactClockText(total.ms)}</td>
            <td>{total.count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
