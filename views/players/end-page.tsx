import { recordsOf } from "../../src/play/records.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Score } from "./progress-summary.tsx";
import { Records } from "./records.tsx";

/** Points come from levels, so this page leads back to their menu. */
const LEVEL_MENU = `/${LEVELS[0].puzzle}`;

export function EndPage({ visit, games, hasCode }: { visit: Visit; games: GameSummary[]; hasCode: boolean }): Markup {
  const { t, seats } = visit;
  const words = t.players;
  const records = recordsOf(games);
  const withoutCode = seats.length ? words.withoutCodeInClass : words.withoutCode;
  return (
    <Layout kind="menu" visit={visit} title={t.progress.endGame} back={LEVEL_MENU}>
      <div class="sheet narrow centred">
        <h1>{t.progress.finalScore}</h1>
        <Score t={t} games={games} />
        {records.length > 0 && <Records t={t} records={records} />}
        <p>{t.site.join([t.progress.endWarning, hasCode ? words.withCode : withoutCode])}</p>
        <PostForm visit={visit} action="/end" class="links">
          <button type="submit" class="primary">
            {t.progress.confirmEnd}
          </button>{" "}
          {!hasCode && (
            <button type="submit" formaction="/me" name="make-code" value="yes">
              {words.makeCode}
            </button>
          )}{" "}
          <a class="button" href={LEVEL_MENU}>
            {t.progress.keepPlaying}
          </a>
        </PostForm>
      </div>
    </Layout>
  );
}
