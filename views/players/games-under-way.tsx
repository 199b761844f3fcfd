import { withPlaces } from "../../src/board/board.ts";
import { dailyOf } from "../../src/learning/daily.ts";
import { exerciseIdOf } from "../../src/learning/progress.ts";
import { policyOf } from "../../src/play/occasion.ts";
import { type GameSummary, gamesUnderWay } from "../../src/play/summary.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { boardTitle, inParUnit } from "../board/words.ts";
import { dailyTitle } from "../daily/words.ts";
import { Pause } from "../shared/pause.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

const MOST_SHOWN = 3;

export function GamesUnderWay({ visit, games }: { visit: Visit; games: GameSummary[] }): Markup | null {
  const underWay = gamesUnderWay(games)
    .filter((game) => policyOf(game).resumedFrom === "the player's pages")
    .slice(0, MOST_SHOWN);
  if (underWay.length === 0) return null;
  return (
    <section>
      <h2 class="rule">{visit.t.site.continue}</h2>
      <ul class="cards">
        {underWay.map((game) => (
          <Resume visit={visit} game={game} />
        ))}
      </ul>
    </section>
  );
}

export function gameTitle(visit: Visit, game: GameSummary): string {
  const daily = dailyOf(game);
  if (daily) return dailyTitle(visit.t, daily);
  if (exerciseIdOf(game)) return visit.t.learn.title;
  return boardTitle(visit, openBoard(game.start));
}

function Resume({ visit, game }: { visit: Visit; game: GameSummary }): Markup {
  const { puzzle, board: start } = openBoard(game.start);
  return (
    <li>
      <a class="card" href={`/games/${game.id}`}>
        <Thumbnail board={withPlaces(start, game.places)} />
        <b>
          {gameTitle(visit, game)}
          <Pause />
        </b>
        <small>{inParUnit(visit.t, puzzle, game[puzzle.parUnit])}</small>
      </a>
    </li>
  );
}
