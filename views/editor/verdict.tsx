import { explain } from "../../src/i18n/languages.ts";
import { readHistory, writeHistory } from "../../src/play/edit-history.ts";
import { playPath } from "../../src/play/links.ts";
import { BoardChoice } from "../board/board-choice.tsx";
import { TurnedOffer } from "../board/turned-offer.tsx";
import { inParUnit } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";
import type { EditorProps } from "./editor-props.ts";

export function verdictWords({ visit: { t }, view: { setup, par, problem } }: EditorProps): string {
  const { puzzle, board } = setup;
  const wrong = problem ?? puzzle.shortcoming(board) ?? puzzle.impossibility(board);
  if (wrong) return explain(t, wrong);
  if (par === undefined) return t.editor.alreadySolved;
  if (par === "pending") return t.coach.workingOut;
  return par ? t.coach.parIs(inParUnit(t, puzzle, par.length), par.optimal) : t.problems.noSolution({});
}

export function notationWords({ visit: { t }, view: { notation } }: EditorProps): string {
  return notation ? t.notations.readAs(notation) : "";
}

function parAttribute({ view: { setup, par } }: EditorProps): string | number | undefined {
  if (par === null || setup.puzzle.impossibility(setup.board)) return "none";
  if (par === undefined) return 0;
  return par !== "pending" && par.optimal ? par.length : undefined;
}

/** The editor with a board that was chosen from several. Undo then brings back the board that is here now. */
function addressWith({ view: { setup, shape, earlier } }: EditorProps, board: string): string {
  const now = { board: setup.puzzle.writeLinkBoard(setup.board), shape, cell: "" };
  return `/editor?${new URLSearchParams({ board, shape, earlier: writeHistory([now, ...readHistory(earlier)]) })}`;
}

export function Verdict(props: EditorProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { puzzle, board } = view.setup;
  const whole = !view.problem && !puzzle.shortcoming(board);
  const play = playPath(puzzle, board);
  return (
    <section class="findings">
      <h2>{t.editor.verdict}</h2>
      <p
        id="verdict"
        class={view.problem && "problem"}
        data-board={whole ? puzzle.writeBoard(board) : undefined}
        data-par={whole ? parAttribute(props) : undefined}
      >
        {verdictWords(props)}
      </p>
      <BoardChoice visit={visit} problem={view.problem} addressOf={(chosen) => addressWith(props, chosen)} />
      {view.notation && (
        <p id="notation" class="note" data-notation={view.notation}>
          {notationWords(props)}
        </p>
      )}
      {whole && <TurnedOffer visit={visit} problem={puzzle.impossibility(board)} />}
      {view.par === "pending" && (
        <a class="without-script" href={visit.address}>
          {t.coach.refresh}
        </a>
      )}
      {view.par && view.typed === undefined && (
        <div class="buttons">
          <a class="button primary" href={play}>
            {t.editor.play}
          </a>{" "}
          <a class="button" href={play.replace("/play", "/play/share")}>
            {t.share.title}
          </a>{" "}
          <a class="button" href={`/classes/new?puzzles=${puzzle.writeLinkBoard(board)}`}>
            {t.editor.setForClass}
          </a>
        </div>
      )}
    </section>
  );
}
