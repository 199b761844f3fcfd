import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import { AVERAGES, bestOf, type RecordKind, type Series, type Solve, WORST } from "../../src/play/solves.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { averageText, dateWriter, sizeText } from "./solve-words.ts";
import { SolvesPlot } from "./solves-plot.tsx";

/** How many of a size's solves are listed on the player's page, and on each page of their own. */
const LATEST = 12;
export const SOLVES_A_PAGE = 100;

export interface SolvesProps {
  visit: Visit;
  timeZone: string;
}

/** Each size is folded away, since most children will not want it. */
export function LatestSolves({ all, ...props }: SolvesProps & { all: Series[] }): Markup | null {
  const { t } = props.visit;
  if (all.length === 0) return null;
  return (
    <section id="solves">
      <h2>{t.speed.solves}</h2>
      {all.map((series) => (
        <details data-size={series.size}>
          <summary>{t.speed.summary(sizeText(series.size), series.solves.length)}</summary>
          <Figures {...props} series={series} listed={series.solves.slice(-LATEST)} />
          {series.solves.length > LATEST && (
            <p>
              <a href={`/me/solves/${series.size}`}>{t.speed.all}</a>
            </p>
          )}
        </details>
      ))}
      <Footnote t={t} />
    </section>
  );
}

/** Page 1 has the newest solves. */
export function SolvesPage({ series, page, ...props }: SolvesProps & { series: Series; page: number }): Markup {
  const { visit } = props;
  const { t } = visit;
  const title = t.speed.solvesOf(sizeText(series.size));
  const end = series.solves.length - (page - 1) * SOLVES_A_PAGE;
  const link = (to: number, label: string) => (
    <a class="button" href={`/me/solves/${series.size}?page=${to}`}>
      {label}
    </a>
  );
  return (
    <Layout kind="menu" visit={visit} title={title} back="/me">
      <div class="sheet narrow" id="solves">
        <h1 class="centred">{title}</h1>
        {end > 0 ? (
          <Figures {...props} series={series} listed={series.solves.slice(0, end).slice(-SOLVES_A_PAGE)} />
        ) : (
          <p>{t.speed.none}</p>
        )}
        <p class="buttons">
          {page > 1 && link(page - 1, t.speed.newer)} {end > SOLVES_A_PAGE && link(page + 1, t.speed.older)}
        </p>
        <Footnote t={t} />
      </div>
    </Layout>
  );
}

function Footnote({ t }: { t: Catalogue }): Markup {
  return (
    <p class="note">
      {t.speed.help} <a href="/me/solves.csv">{t.speed.csv}</a>
    </p>
  );
}

function Figures({ series, listed, ...props }: SolvesProps & { series: Series; listed: Solve[] }): Markup {
  const { t } = props.visit;
  return (
    <>
      <Bests t={t} series={series} />
      <SolvesPlot t={t} solves={listed} />
      <SolveTable {...props} size={series.size} solves={listed} />
    </>
  );
}

function timeText(t: Catalogue, { fault, ms }: Solve): string {
  return fault ? t.speed.faults[fault] : exactClockText(ms);
}

function Bests({ t, series: { size, solves } }: { t: Catalogue; series: Series }): Markup {
  const last = solves[solves.length - 1];
  const row = (label: string, latest: string, kind: RecordKind) => {
    const best = bestOf(solves, kind);
    return (
      <tr>
        <th scope="row">{label}</th>
        <td>{latest}</td>
        <td>{best === WORST ? "–" : exactClockText(best)}</td>
      </tr>
    );
  };
  return (
    <table class="data bests">
      <tr>
        {[sizeText(size), t.speed.latest, t.speed.best].map((label) => (
          <th scope="col">{label}</th>
        ))}
      </tr>
      {row(t.speed.single, timeText(t, last), "time")}
      {AVERAGES.map((length) => row(t.speed.averageOf(length), averageText(t, last.averages[length]), length))}
    </table>
  );
}

function SolveTable({ visit: { t }, timeZone, size, solves }: SolvesProps & Series): Markup {
  const { columns } = t.speed;
  const dateText = dateWriter(timeZone);
  // An old win keeps its result, but not its moves.
  const hasReview = ({ game }: Solve) => game.won && !game.resultOnly;
  return (
    <table class="data solves" aria-label={t.speed.solvesOf(sizeText(size))}>
      <tr>
        {[columns.number, columns.time, columns.steps, t.speed.averageOf(5), columns.date].map((label) => (
          <th scope="col">{label}</th>
        ))}
      </tr>
      {solves.toReversed().map((solve) => (
        <tr>
          <th scope="row">
            {solve.number}{" "}
            {hasReview(solve) && (
              <a href={`/games/${solve.game.id}/review`} aria-label={t.speed.review(solve.number)}>
                {t.coach.review}
              </a>
            )}
          </th>
          <td>{timeText(t, solve)}</td>
          <td>{solve.game.steps}</td>
          <td>{averageText(t, solve.averages[5])}</td>
          <td>{dateText(solve.game.actedAt)}</td>
        </tr>
      ))}
    </table>
  );
}
