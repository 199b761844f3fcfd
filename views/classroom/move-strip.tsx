import type { Sequence } from "../../src/classroom/paper-tasks.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { moveFacts } from "../../src/play/report.ts";
import type { Markup } from "../shared/visit.ts";
import { LineDrawing } from "./line-drawing.tsx";

/** Each move as "Cao Cao down". */
export function movesInWords(t: Catalogue, { boards, moves }: Sequence): string[] {
  return moves.map((move, i) => t.board.shortMove(moveFacts(boards[i], move)));
}

/** A picture for each move, with its arrow and its words, and one of where they end. */
export function MoveStrip({ t, sequence }: { t: Catalogue; sequence: Sequence }): Markup {
  const { puzzle, boards, moves } = sequence;
  const captions = movesInWords(t, sequence);
  return (
    <div class="pictures strip">
      {boards.map((board, i) => {
        const move = moves.at(i);
        return (
          <figure>
            <LineDrawing t={t} setup={{ puzzle, board }} move={move} shaded={move && [board.pieces[move[0].piece]]} />
            <figcaption>{move ? `${i + 1}. ${captions[i]}` : t.club.end}</figcaption>
          </figure>
        );
      })}
    </div>
  );
}
