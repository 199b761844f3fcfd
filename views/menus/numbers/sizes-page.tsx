import { sizeName } from "../../../src/board/cells.ts";
import { recordsOf } from "../../../src/play/records.ts";
import { dealtSize, type GameSummary, gamesUnderWay } from "../../../src/play/summary.ts";
import { numbers } from "../../../src/puzzles/numbers/index.ts";
import { fromTiles, solvedTiles } from "../../../src/puzzles/numbers/tiles.ts";
import { Thumbnail } from "../../board/thumbnail.tsx";
import { Tray } from "../../board/tray.tsx";
import { Records } from "../../players/records.tsx";
import { FlagSwitch } from "../../shared/flag-switch.tsx";
import { Layout } from "../../shared/layout.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";
import { UnderWay } from "../level-cards.tsx";

const MAIN_SIDES = [3, 4, 5];
const LARGER_SIDES = [6, 7, 8, 9, 10];

export function SizesPage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const { t } = visit;
  const records = recordsOf(games);
  const card = (side: number) => {
    const size = { width: side, height: side };
    const board = fromTiles(size, solvedTiles(size));
    const difficulty = t.site.difficulties[MAIN_SIDES.indexOf(side)];
    const underWay = gamesUnderWay(games).some((game) => dealtSize(game) === sizeName(size));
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
          </b>
          {underWay && <UnderWay t={t} />}
        </a>
      </li>
    );
  };
  return (
    <Layout kind="menu" visit={visit} title={t.puzzles.numbers.menuTitle}>
      <div class="masthead">
        <h1>{t.puzzles.numbers.title}</h1>
        <p>{t.puzzles.numbers.blurb}</p>
        <p>
          <a href="/learn#numbers">{t.learn.offer}</a>
        </p>
      </div>
      <div class="centred">
        <FlagSwitch visit={visit} flag="picture">
          {t.speed.switches.picture}
        </FlagSwitch>
      </div>
      <ul class="doors three">{MAIN_SIDES.map(card)}</ul>
      <div class="sheet narrow">
        <h2 id="speed">{t.speed.title}</h2>
        <p>{t.progress.speedIntro}</p>
        <p class="buttons">
          <a class="button" href="/numbers/4x4?new">
            {t.progress.speedStart}
          </a>{" "}
          <a class="button" href="/settings#speed">
            {t.progress.speedSettings}
          </a>{" "}
          {records.length > 0 && (
            <a class="button" href="/me#solves">
              {t.speed.solves}
            </a>
          )}
        </p>
        {records.length > 0 && <Records t={t} records={records} />}
      </div>
      <h2 class="rule">{t.site.largerBoards}</h2>
      <ul class="cards">{LARGER_SIDES.map(card)}</ul>
    </Layout>
  );
}
