import { covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { targets } from "../../src/play/position.ts";
import { CellTable, Tray } from "../board/tray.tsx";
import { markMove } from "../coach/move-marks.ts";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { autofocusOf, hintOf, type PlayProps } from "./play-props.ts";

export function GameBoard(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { puzzle, position, won } = view.game;
  const { board, selected } = position;
  const hint = hintOf(props);
  const { marks, special } = markMove(board, (hint && puzzle.readMove(board, hint.move).value) ?? []);
  if (selected !== null && !view.watching) {
    const piece = board.pieces[selected];
    marks[selected] = "selected";
    for (const cell of targets(puzzle, position).map(cellName)) {
      special[cell] = {
        label: t.board.moveTo(t.board.name(piece.name), cell),
        class: `target ${special[cell]?.class ?? ""}`.trim(),
      };
    }
    for (const cell of allCells(board)) {
      if (covers(piece, cell)) special[cellName(cell)] = { pressed: true };
    }
  }
  const field = view.watching ? undefined : "cell";
  const tray = (
    <Tray t={t} puzzle={puzzle} board={board} marks={marks} class={won ? "won" : undefined} live>
      <CellTable t={t} puzzle={puzzle} board={board} field={field} special={special} autofocus={autofocusOf(props)} />
    </Tray>
  );
  return (
    <div class="centre">
      <h2 class="unseen">{t.board.heading}</h2>
      {view.watching ? (
        tray
      ) : (
        <GameForm {...props} id="play">
          {tray}
        </GameForm>
      )}
    </div>
  );
}
