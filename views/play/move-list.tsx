import type { Catalogue } from "../../src/i18n/languages.ts";
import type { PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import type { Markup } from "../shared/visit.ts";

/** The last `moves` of a game that has had `total`. */
export function MoveList({ t, moves, total }: { t: Catalogue; moves: PastMove[]; total: number }): Markup {
  if (moves.length === 0) return <p>{t.play.noHistory}</p>;
  return (
    <ol start={total - moves.length + 1}>
      {moves.map(({ before, steps }) => {
        const { piece, from, to } = moveFacts(before, steps);
        return <li>{t.board.pastMove(t.board.name(piece), from, to)}</li>;
      })}
    </ol>
  );
}
