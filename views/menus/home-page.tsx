import type { Streak } from "../../src/learning/daily-results.ts";
import type { NextStep } from "../../src/learning/next-step.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { ALL_PUZZLES, openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Tray } from "../board/tray.tsx";
import { OlderNames } from "../classroom/name-badge.tsx";
import { GamesUnderWay } from "../players/games-under-way.tsx";
import { PlayerLinks } from "../players/player-links.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NextButton } from "./next-button.tsx";
import { Ways } from "./ways.tsx";

const SHOWPIECES = ALL_PUZZLES.map(({ showpiece }) => openBoard(showpiece));

interface HomeProps {
  visit: Visit;
  games: GameSummary[];
  step: NextStep;
  streak: Streak;
}

export function HomePage({ visit, games, step, streak }: HomeProps): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit}>
      <div class="masthead front">
        <h1>{t.site.name}</h1>
        <p>{t.site.tagline}</p>
      </div>
      <OlderNames visit={visit} />
      <NextButton visit={visit} step={step} />
      <ul class="doors front">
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
      <Ways t={t} streak={streak} />
      <GamesUnderWay visit={visit} games={games} />
      <PlayerLinks visit={visit}>
        {[
          ["/join", t.players.join],
          ["/guide", t.guide.title],
          ["/editor", t.editor.title],
          ["/classes/new", t.sets.newClass],
          ["/privacy", t.site.privacy],
        ].map(([address, label]) => (
          <>
            <a href={address}>{label}</a>{" "}
          </>
        ))}
      </PlayerLinks>
    </Layout>
  );
}
