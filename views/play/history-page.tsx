import type { Game } from "../../src/play/game.ts";
import type { PastMove } from "../../src/play/history.ts";
import { writeMoves } from "../../src/puzzles/moves.ts";
import { boardTitle } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { MoveList } from "./move-list.tsx";

interface HistoryProps {
  visit: Visit;
  game: Game;
  moves: PastMove[];
  /** How many of the moves come before those listed. */
  at: number;
  back: string;
}

const LISTED_AT_ONCE = 2000;

export function HistoryPage({ visit, game, moves, at, back }: HistoryProps): Markup {
  const { t } = visit;
  const { puzzle, board: start } = game.setup;
  const end = Math.min(at + LISTED_AT_ONCE, moves.length);
  const title = `${boardTitle(visit, game.setup)} · ${t.play.wholeHistory}`;
  return (
    <Layout kind="text" visit={visit} title={title} scene="play" back={back}>
      <div class="sheet narrow">
        <h1>{title}</h1>
        <MoveList t={t} moves={moves.slice(at, end)} total={end} />
        {end < moves.length && <a href={withQuery(visit.address, "at", end)}>{t.site.more}</a>}
        <h2>{t.play.moveText}</h2>
        <p>
          <code>{puzzle.writeBoard(start)}</code>
        </p>
        <p>
          <code>
            {writeMoves(
              puzzle,
              start,
              moves.map(({ steps }) => steps),
            )}
          </code>
        </p>
      </div>
    </Layout>
  );
}
