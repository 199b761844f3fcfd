import type { Game } from "../../src/play/game.ts";
import { replay } from "../../src/play/history.ts";
import { boardTitle } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { MoveList } from "./move-list.tsx";

export function HistoryPage({ visit, game, back }: { visit: Visit; game: Game; back: string }): Markup {
  const { t } = visit;
  const { puzzle, start, position } = game;
  const moves = replay(puzzle, start, position.done);
  const title = `${boardTitle(visit, game)} · ${t.play.wholeHistory}`;
  return (
    <Layout kind="text" visit={visit} title={title} scene="play" back={back}>
      <div class="sheet narrow">
        <h1>{title}</h1>
        <MoveList t={t} moves={moves} total={moves.length} />
        <h2>{t.play.moveText}</h2>
        <p>
          <code>{puzzle.writeBoard(start)}</code>
        </p>
        <p>
          <code>{puzzle.joinMoves(moves.map(({ before, steps }) => puzzle.writeMove(before, steps)))}</code>
        </p>
      </div>
    </Layout>
  );
}
