import type { GameSummary } from "../../src/play/summary.ts";
import { GamesUnderWay } from "../players/games-under-way.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { PuzzleDoors } from "./puzzle-doors.tsx";

/** Where "Play" in the header leads. */
export function PuzzlesPage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit} title={t.site.nav.play}>
      <div class="masthead">
        <h1>{t.site.choosePuzzle}</h1>
      </div>
      <PuzzleDoors t={t} />
      <p class="links">
        <a class="button" href="/editor">
          {t.editor.title}
        </a>{" "}
        <a class="button" href="/guide">
          {t.guide.title}
        </a>
      </p>
      <GamesUnderWay visit={visit} games={games} />
    </Layout>
  );
}
