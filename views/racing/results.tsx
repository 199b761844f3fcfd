import type { Child } from "hono/jsx";
import { exactClockText } from "../../src/play/clock.ts";
import { racePath } from "../../src/racing/race.ts";
import { raceTotals, type Total } from "../../src/racing/standings.ts";
import { SCORERS, type TeamTotal, teamTotals } from "../../src/racing/teams.ts";
import type { Markup } from "../shared/visit.ts";
import { RacePlot } from "./race-plot.tsx";
import { isHost, ownRacer, type RaceProps, rowsShown } from "./race-props.ts";
import { RacerName, racerHooks } from "./track.tsx";
import { puzzleOf, racerWords, resultWords, roundTitle, startingHeadway, teamName, unitOf } from "./words.ts";

/** After a round: its places, the totals and its plot, with the earlier rounds folded. `children` is the next step. */
export function Results(props: RaceProps & { children: Child }): Markup {
  const { visit, state, results, player, projected, children } = props;
  const { t } = visit;
  const { race, phase } = state;
  const last = results.length - 1;
  const start = startingHeadway(race, last);
  const totals = raceTotals(race.by, results);
  const teams = teamTotals(race.by, state.teams, totals);
  // On a projector the classes take the room of the plot and, under the podium, that of the last round.
  const isCrowded = projected && teams.length > 0;
  return (
    <>
      {phase === "finished" && <Podium {...props} totals={totals} />}
      {children}
      <div class="results">
        {!(isCrowded && phase === "finished" && last > 0) && (
          <section>
            <h2>{race.rounds.length > 1 ? roundTitle(t, race, last) : t.race.standings}</h2>
            <RoundTable {...props} round={last} />
          </section>
        )}
        {last > 0 && (
          <section>
            <h2>{phase === "finished" ? t.race.finalTotal : t.race.total}</h2>
            <TotalsTable {...props} totals={totals} />
          </section>
        )}
        {teams.length > 0 && (
          <section>
            <h2>{t.race.teams.heading}</h2>
            <TeamsTable {...props} teams={teams} />
          </section>
        )}
        {start && !isCrowded && <RacePlot t={t} start={start} standings={results[last]} player={player} />}
      </div>
      {!projected &&
        teams.map(
          ({ team, members }) =>
            members.length > 0 && (
              <details class="team-results">
                <summary>
                  <bdi>{teamName(t, team)}</bdi>
                </summary>
                <TotalsTable {...props} totals={members} withinTeam />
              </details>
            ),
        )}
      {!projected &&
        results.slice(0, last).map((_, round) => (
          <details>
            <summary>{roundTitle(t, race, round)}</summary>
            <RoundTable {...props} round={round} />
          </details>
        ))}
      {!projected && (
        <p class="race-links">
          <ResultLinks {...props} />
        </p>
      )}
    </>
  );
}

/** Racers are not offered everyone's certificates. The teachers of other classes, who only watch, are. */
export function ResultLinks(props: RaceProps): Markup {
  const { t } = props.visit;
  const address = racePath(props.state.race);
  return (
    <>
      {(isHost(props) || !ownRacer(props)) && (
        <a class="button" href={`${address}/certificates`}>
          {t.race.certificates.title}
        </a>
      )}{" "}
      <a href={`${address}/results.csv`}>{t.classroom.download}</a>
    </>
  );
}

function Podium({ visit: { t }, totals }: RaceProps & { totals: Total[] }): Markup | null {
  const winners = totals.filter(({ solved }) => solved > 0).slice(0, 3);
  return winners.length === 0 ? null : (
    <ol class="podium" aria-label={t.race.podium}>
      {winners.map(({ racer, rank }) => (
        <li class={`rank${rank}`}>
          <RacerName t={t} racer={racer} /> <b>{rank && t.race.place(rank)}</b>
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
                    <a href={`/games/${run.game}/review`} aria-label={t.race.reviewOf(racerWords(t, racer))}>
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

function totalCountHeading({ visit, state, results }: RaceProps): string {
  return visit.t.race.units[unitOf(results.map((_, round) => puzzleOf(state.race, round)))];
}

function TotalsTable(props: RaceProps & { totals: Total[]; withinTeam?: boolean }): Markup {
  const { t } = props.visit;
  const { place, name, solved, time } = t.race.columns;
  return (
    <table class="data">
      <Headings names={[place, name, solved, time, totalCountHeading(props)]} />
      <tbody>
        {rowsShown(props, props.totals).map((total) => (
          <tr data-total={props.withinTeam ? undefined : total.racer.name}>
            <td>{total.rank ?? "–"}</td>
            <th scope="row">
              <RacerName t={t} racer={total.racer} player={props.player} />
            </th>
            <td>{total.solved}</td>
            <td>{total.solved ? exactClockText(total.ms) : "–"}</td>
            <td>{total.count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TeamsTable(props: RaceProps & { teams: TeamTotal[] }): Markup {
  const { t } = props.visit;
  const { place, solved, time } = t.race.columns;
  const { columns, scoring } = t.race.teams;
  const byTime = props.state.race.by === "time";
  return (
    <>
      <table class="data">
        <Headings names={[place, columns.team, columns.racers, solved, byTime ? time : totalCountHeading(props)]} />
        <tbody>
          {rowsShown(props, props.teams).map((total) => (
            <tr data-team={teamName(t, total.team)}>
              <td>{total.rank ?? "–"}</td>
              <th scope="row">
                <bdi>{teamName(t, total.team)}</bdi>
              </th>
              <td>{total.members.length}</td>
              <td>{total.solved}</td>
              <td>{byTime ? exactClockText(total.ms) : total.count}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{scoring(SCORERS)}</p>
    </>
  );
}
