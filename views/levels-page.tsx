import { LEVELS, type Level } from "../src/puzzles/klotski/levels.ts";
import { openBoard } from "../src/puzzles/registry.ts";
import type { GameSummary } from "../src/store/games.ts";
import { Thumbnail } from "./board/thumbnail.tsx";
import { Layout } from "./layout.tsx";
import type { Markup, Visit } from "./visit.ts";

export function LevelsPage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const { t, language } = visit;
  const cards = (levels: Level[]) => (
    <ol class="cards">
      {levels.map((level) => (
        <li>
          <a class="card" href={`/klotski/${level.slug}`}>
            <Thumbnail board={openBoard(level.board).board} />
            <b>{level.names[language]}</b>{" "}
            {level.par && (
              <small>
                {t.coach.par} {level.par}
              </small>
            )}{" "}
            {games.some(({ track, won }) => track === level.slug && !won) && <em>{t.site.underWay}</em>}
          </a>
        </li>
      ))}
    </ol>
  );
  return (
    <Layout visit={visit} title={t.puzzles.klotski.title} back="/">
      <div class="masthead">
        <h1>{t.puzzles.klotski.title}</h1>
      </div>
      <h2 class="rule">{t.site.campaign}</h2>
      {cards(LEVELS.filter((level) => level.campaign))}
      <h2 class="rule">{t.site.classics}</h2>
      {cards(LEVELS.filter((level) => !level.campaign))}
    </Layout>
  );
}
