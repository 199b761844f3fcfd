import { withPlaces } from "../../src/board/board.ts";
import type { GameSummary } from "../../src/play/score.ts";
import { ALL_PUZZLES, openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Tray } from "../board/tray.tsx";
import { boardTitle, inParUnit } from "../board/words.ts";
import { OlderNames } from "../classroom/name-badge.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Newcomer } from "./level-cards.tsx";

const MOST_CONTINUED = 3;
const SHOWPIECES = ALL_PUZZLES.map(({ showpiece }) => openBoard(showpiece));

export function HomePage({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup {
  const underWay = games.filter((game) => !game.won).slice(0, MOST_CONTINUED);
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
      {underWay.length > 0 && (
        <section>
          <h2 class="rule">{t.site.continue}</h2>
          <ul class="cards">
            {underWay.map((game) => (
              <Resume visit={visit} game={game} />
            ))}
          </ul>
        </section>
      )}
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

function Resume({ visit, game }: { visit: Visit; game: GameSummary }): Markup {
  const { puzzle, board: start } = openBoard(game.start);
  return (
    <li>
      <a class="card" href={`/games/${game.id}`}>
        <Thumbnail board={withPlaces(start, game.places)} />
        <b>{boardTitle(visit, { puzzle, start })}</b> <small>{inParUnit(visit.t, puzzle, game[puzzle.parUnit])}</small>
      </a>
    </li>
  );
}
