import type { GameSummary } from "../../src/play/score.ts";
import { ALL_PUZZLES, openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Tray } from "../board/tray.tsx";
import { OlderNames } from "../classroom/name-badge.tsx";
import { GamesUnderWay } from "../players/games-under-way.tsx";
import { PlayerLinks } from "../players/player-links.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Newcomer } from "./level-cards.tsx";

const SHOWPIECES = ALL_PUZZLES.map(({ showpiece }) => openBoard(showpiece));

export function HomePage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit}>
      <div class="masthead">
        <h1>{t.site.name}</h1>
        <p>{t.site.tagline}</p>
      </div>
      <OlderNames visit={visit} />
      <ul class="doors">
        {SHOWPIECES.map(({ puzzle, board }) => (
          <li>
            <a class="card" href={`/${puzzle.kind}`}>
              <div aria-hidden="true">
                <Tray t={t} puzzle={puzzle} board={board} />
              </div>
              <h2>{t.puzzles[puzzle.kind].title}</h2>
              <p>{t.puzzles[puzzle.kind].blurb}</p>
            </a>
          </li>
        ))}
      </ul>
      {games.length === 0 && <Newcomer t={t} />}
      <GamesUnderWay visit={visit} games={games} />
      <PlayerLinks visit={visit} />
      <p class="links">
        {[
          ["/guide", t.guide.title],
          ["/editor", t.editor.title],
          ["/join", t.players.join],
          ["/classes/new", t.sets.newClass],
          ["/privacy", t.site.privacy],
        ].map(([address, label]) => (
          <>
            <a class="button" href={address}>
              {label}
            </a>{" "}
          </>
        ))}
      </p>
    </Layout>
  );
}
