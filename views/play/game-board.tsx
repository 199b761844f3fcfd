import type { Child } from "hono/jsx";
import { covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { targets } from "../../src/play/position.ts";
import { CellTable, Tray } from "../board/tray.tsx";
import { markMove } from "../coach/move-marks.ts";
import { PostForm } from "../parts.tsx";
import type { Markup } from "../visit.ts";
import { autofocusOf, hintOf, type PlayProps } from "./game-view.ts";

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
  const shared = { t, puzzle, board };
  const tray = (
    <Tray {...shared} marks={marks} class={won ? "won" : undefined} live>
      <CellTable
        {...shared}
        field={view.watching ? undefined : "cell"}
        special={special}
        autofocus={autofocusOf(props)}
      />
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

/** A form of the game's. Each holds its own revision, since old and text browsers ignore the `form` attribute. */
export function GameForm({ visit, view, id, children }: PlayProps & { id: string; children: Child }): Markup {
  return (
    <PostForm visit={visit} action={view.address} id={id} class="plays" fields={{ rev: view.rev, key: view.key }}>
      {children}
    </PostForm>
  );
}
