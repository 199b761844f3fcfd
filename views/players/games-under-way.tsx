import type { Child } from "hono/jsx";
import { withPlaces } from "../../src/board/board.ts";
import { findExercise } from "../../src/learning/courses.ts";
import { dailyOf } from "../../src/learning/daily.ts";
import { exerciseIdOf } from "../../src/learning/progress.ts";
import { policyOf } from "../../src/play/occasion.ts";
import { canResume, type GameSummary, gamesUnderWay } from "../../src/play/summary.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { boardTitle, inParUnit } from "../board/words.ts";
import { dailyTitle } from "../daily/words.ts";
import { exerciseTitle } from "../learning/words.ts";
import { PostForm } from "../shared/forms.tsx";
import { Pause } from "../shared/pause.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

const MOST_SHOWN = 3;
const MOST_SHOWN_ASIDE = 30;

interface ListProps {
  visit: Visit;
  games: GameSummary[];
}

/** With `onOwnPage`, each game has a button that puts it aside. */
export function GamesUnderWay({ visit, games, onOwnPage }: ListProps & { onOwnPage?: boolean }): Markup | null {
  const offered = gamesUnderWay(games).filter(
    (game) => !game.putAside && policyOf(game).resumedFrom === "the player's pages",
  );
  if (offered.length === 0) return null;
  return (
    <section>
      <h2 class="rule">{visit.t.site.continue}</h2>
      <ul class="cards resumes">
        {offered.slice(0, MOST_SHOWN).map((game) => (
          <Resume visit={visit} game={game}>
            {onOwnPage && <PutAside visit={visit} game={game} back="/me" />}
          </Resume>
        ))}
      </ul>
    </section>
  );
}

/** No menu leads back to a board from the editor, or to a deal that a later one has left behind. */
export function GamesPutAside({ visit, games }: ListProps): Markup | null {
  const aside = games.filter((game) => game.putAside && canResume(game));
  if (aside.length === 0) return null;
  return (
    <details id="put-aside">
      <summary>{visit.t.players.aside.list}</summary>
      <ul class="cards resumes">
        {aside.slice(0, MOST_SHOWN_ASIDE).map((game) => (
          <Resume visit={visit} game={game} />
        ))}
      </ul>
    </details>
  );
}

export function PutAside({ visit, game, back }: { visit: Visit; game: GameSummary; back: "/" | "/me" }): Markup {
  const words = visit.t.players.aside;
  return (
    <PostForm visit={visit} action={`/games/${game.id}/aside`} fields={{ back }} class="put-aside">
      <button type="submit" aria-label={words.buttonFor(gameTitle(visit, game))}>
        {words.button}
      </button>
    </PostForm>
  );
}

export function asideWords(visit: Visit, game: GameSummary): string {
  return visit.t.players.aside.done(gameTitle(visit, game));
}

export function gameTitle(visit: Visit, game: GameSummary): string {
  const daily = dailyOf(game);
  if (daily) return dailyTitle(visit.t, daily);
  const exercise = findExercise(exerciseIdOf(game));
  return exercise ? exerciseTitle(visit, exercise) : boardTitle(visit, openBoard(game.start));
}

function Resume({ visit, game, children }: { visit: Visit; game: GameSummary; children?: Child }): Markup {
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
      {children}
    </li>
  );
}
