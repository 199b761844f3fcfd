import { covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { helpCost } from "../../src/play/help-cost.ts";
import { targets } from "../../src/play/position.ts";
import { taughtPiece } from "../../src/play/teach.ts";
import { exerciseMarks } from "../board/goal-marks.tsx";
import { markRows } from "../board/row-marks.ts";
import { CellTable, Tray } from "../board/tray.tsx";
import { orientationWords, spoken } from "../board/words.ts";
import { markMove } from "../coach/move-marks.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { autofocusOf, hintOf, type PlayProps, stageOf } from "./play-props.ts";
import { spokenAim } from "./status-words.ts";

export function GameBoard(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { puzzle } = view.game.setup;
  const { position, won } = view.game.attempt;
  const { board, selected } = position;
  const hint = hintOf(props);
  const { marks, special } = markMove(board, (hint && puzzle.readMove(board, hint.move).value) ?? []);
  const stage = stageOf(props);
  const taught = stage && taughtPiece(view.game);
  if (taught !== undefined) marks[taught] = "hinted";
  const wanted = won ? undefined : (stage?.goal ?? exerciseMarks(view.game.setup));
  const held = selected === null || view.watching ? undefined : { piece: selected, targets: targets(puzzle, position) };
  if (held) {
    marks[held.piece] = "selected";
    for (const cell of held.targets.map(cellName))
      special[cell] = { class: `target ${special[cell]?.class ?? ""}`.trim() };
    // When aria-pressed is taken off the focused button of a live page, Orca says "blank".
    const mark = visit.fragment ? { current: true } : { pressed: true };
    for (const cell of allCells(board)) {
      if (covers(board.pieces[held.piece], cell)) special[cellName(cell)] = mark;
    }
  }
  markRows(view.game.setup, marks);
  const spell = visit.flags.has("spell-columns");
  // The script makes this a toolbar as it starts (see client/game/cursor.ts), and its replies keep it so.
  const floor = visit.fragment ? { role: "toolbar" } : undefined;
  const field = view.watching ? undefined : "cell";
  const tray = (
    <Tray
      t={t}
      puzzle={puzzle}
      board={board}
      marks={marks}
      wanted={wanted}
      class={won ? "won" : undefined}
      floor={floor}
      live
    >
      <CellTable
        t={t}
        puzzle={puzzle}
        board={board}
        field={field}
        special={special}
        selected={held}
        spell={spell}
        autofocus={autofocusOf(props)}
      />
    </Tray>
  );
  return (
    <div class="centre">
      <Unchanging visit={visit} id="about-board">
        {() => (
          <>
            <h2 class="unseen">{t.board.heading}</h2>
            {/* With script this is the name of the board, and would otherwise be read twice. */}
            <p id="orientation" class="unseen without-script">
              <Orientation {...props} />
            </p>
          </>
        )}
      </Unchanging>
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

/** What a listener hears on first coming to the board: the aim, the lie of the land, and the keys. */
function Orientation(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t, flags } = visit;
  const { keys } = t.play;
  const signal = view.frame.signal ? [view.frame.signal] : [];
  if (flags.has("brief")) return <>{t.site.join([...signal, keys.short])}</>;
  const { puzzle, board } = view.game.setup;
  const arrows = !!puzzle.arrowsSlide === flags.has("swap-arrows") ? keys.arrowsLook : keys.arrowsSlide;
  const hint = view.helpAllowed ? [keys.does("H", t.coach.hint), t.coach.cost[helpCost(view.game)]] : [];
  return (
    <>
      {spoken(visit, t.site.join([...signal, ...spokenAim(props), orientationWords(t, board), ""]))}
      <span class="with-script">{t.site.join(view.watching ? [keys.short] : [arrows, ...hint, keys.short])}</span>
    </>
  );
}
