import { explain } from "../../src/i18n/languages.ts";
import { playPath } from "../../src/play/links.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { ifFound } from "../../src/puzzles/solver.ts";
import { BoardChoice } from "../board/board-choice.tsx";
import { TurnedOffer } from "../board/turned-offer.tsx";
import { levelName, parWords } from "../board/words.ts";
import { aimSentence } from "../coach/stage-words.ts";
import type { Markup } from "../shared/visit.ts";
import { addressWith, benchOf, type EditorProps } from "./editor-props.ts";

export function verdictWords({ visit: { t }, view }: EditorProps): string {
  const { setup, par, problem } = view;
  const { puzzle, board } = setup;
  const wrong = problem ?? puzzle.shortcoming(board) ?? puzzle.impossibility(board);
  if (wrong) return explain(t, wrong);
  if (par === "pending") return t.coach.workingOut;
  const shown = { puzzle, board: benchOf(view).board };
  const verdict = par === undefined ? t.editor.alreadySolved : parWords(t, shown, par);
  return t.site.join([verdict, t.blocks.editor.goalIs(aimSentence(t, shown).text)]);
}

export function notationWords({ visit: { t }, view: { notation } }: EditorProps): string {
  return notation ? t.notations.readAs(notation) : "";
}

function parAttribute({ view: { setup, par } }: EditorProps): string | number | undefined {
  if (par === null || setup.puzzle.impossibility(setup.board)) return "none";
  if (par === undefined) return 0;
  const found = ifFound(par);
  return found?.optimal ? found.length : undefined;
}

/** Someone who pastes a classic's start may not know that it has been given another goal. */
function KnownClassics({ visit, view }: EditorProps): Markup {
  const { t } = visit;
  const { puzzle, board } = view.setup;
  return (
    <>
      {puzzle.editor.blocks?.classicsStartingFrom(board).map((level) => (
        <p class="known">
          {t.blocks.editor.known(levelName(visit, level))}{" "}
          <a class="button" href={addressWith(view, { board: puzzle.writeLinkBoard(openBoard(level.board).board) })}>
            {t.blocks.editor.useGoal(levelName(visit, level))}
          </a>
        </p>
      ))}
    </>
  );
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
      <BoardChoice visit={visit} problem={view.problem} addressOf={(chosen) => addressWith(view, { board: chosen })} />
      {!view.problem && <KnownClassics {...props} />}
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
