import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { targets } from "../../src/play/position.ts";
import { CellTable, Tray } from "../board/tray.tsx";
import { markMove } from "../coach/move-marks.ts";
import { PostForm } from "../shared/parts.tsx";
import type { Markup } from "../shared/visit.ts";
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
  const table = CellTable({ t, puzzle, board, field, special, autofocus: autofocusOf(props) });
  const tray = Tray({ t, puzzle, board, marks, class: won ? "won" : undefined, live: true, children: table });
  return html`<div class="centre"><h2 class="unseen">${t.board.heading}</h2>${view.watching ? tray : gameForm(props, "play", tray)}</div>`;
}

/** A form of the game's. Each holds its own revision, since old and text browsers ignore the `form` attribute. */
export function gameForm({ visit, view }: PlayProps, id: string, children: Child): Markup {
  return PostForm({
    visit,
    action: view.address,
    id,
    class: "plays",
    fields: { rev: view.rev, key: view.key },
    children,
  });
}
