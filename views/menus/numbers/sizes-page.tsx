import { sizeName } from "../../../src/board/cells.ts";
import type { Catalogue } from "../../../src/i18n/languages.ts";
import { clockText } from "../../../src/play/clock.ts";
import type { GameSummary } from "../../../src/play/score.ts";
import { recordsOf, type SizeRecord } from "../../../src/play/score.ts";
import { numbers } from "../../../src/puzzles/numbers/index.ts";
import { fromTiles, solvedTiles } from "../../../src/puzzles/numbers/tiles.ts";
import { Thumbnail } from "../../board/thumbnail.tsx";
import { Tray } from "../../board/tray.tsx";
import { Layout } from "../../shared/layout.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";

const MAIN_SIDES = [3, 4, 5];
const LARGER_SIDES = [6, 7, 8, 9, 10];

export function SizesPage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const { t } = visit;
  const card = (side: number) => {
    const size = { width: side, height: side };
    const board = fromTiles(size, solvedTiles(size));
    const difficulty = t.site.difficulties[MAIN_SIDES.indexOf(side)];
    const played = games.filter(({ track }) => track === sizeName(size));
    return (
      <li>
        <a class="card" href={`/numbers/${sizeName(size)}`}>
          {difficulty ? (
            <div aria-hidden="true">
              <Tray t={t} puzzle={numbers} board={board} />
            </div>
          ) : (
            <Thumbnail board={board} />
          )}
          <b>
            {side}×{side} {difficulty}
          </b>{" "}
          {played[0] && !played[0].won && <em>{t.site.underWay}</em>}
        </a>
      </li>
    );
  };
  return (
    <Layout kind="menu" visit={visit} title={t.puzzles.numbers.title} back="/">
      <div class="masthead">
        <h1>{t.puzzles.numbers.title}</h1>
        <p>{t.puzzles.numbers.blurb}</p>
      </div>
      <ul class="doors three">{MAIN_SIDES.map(card)}</ul>
      <h2 class="rule">{t.site.largerBoards}</h2>
      <ul class="cards">{LARGER_SIDES.map(card)}</ul>
      <Records t={t} records={recordsOf(games)} />
    </Layout>
  );
}

function Records({ t, records }: { t: Catalogue; records: SizeRecord[] }): Markup {
  return (
    <section class="sheet narrow">
      <h2 id="records">{t.progress.records}</h2>
      {records.length > 0 && (
        <table class="data" aria-labelledby="records">
          <tr>
            {t.progress.recordColumns.map((label) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
          {records.map(({ size, bestSteps, bestMs, recent }) => (
            <tr>
              <th scope="row">{size.replace("x", "×")}</th>
              <td>{bestSteps}</td>
              <td>{clockText(bestMs)}</td>
              <td>{t.progress.average(String(+recent.steps.toFixed(1)), clockText(recent.ms), recent.count)}</td>
            </tr>
          ))}
        </table>
      )}
      <p class="note">{t.progress.recordsHelp}</p>
    </section>
  );
}
