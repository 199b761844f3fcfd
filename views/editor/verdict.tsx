import { explain } from "../../src/i18n/languages.ts";
import { hasMap } from "../../src/play/journey.ts";
import { playPath } from "../../src/play/links.ts";
import type { Level } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { ifFound } from "../../src/puzzles/solver.ts";
import { BoardChoice } from "../board/board-choice.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { TurnedOffer } from "../board/turned-offer.tsx";
import { inParUnit, levelName, parWords } from "../board/words.ts";
import { aimSentence } from "../coach/stage-words.ts";
import { FurthestLink } from "../map/furthest-link.tsx";
import { countSentences, inDigits } from "../map/words.ts";
import type { Markup } from "../shared/visit.ts";
import { addressWith, benchOf, type EditorProps } from "./editor-props.ts";

export function verdictWords({ visit: { t }, view }: EditorProps): string {
  const { setup, par, problem } = view;
  const { puzzle, board } = setup;
  const shown = { puzzle, board: benchOf(view).board };
  const wrong = problem ?? puzzle.shortcoming(shown.board) ?? puzzle.impossibility(board);
  if (wrong?.code === "noGoal") return t.blocks.editor.noGoal;
  if (wrong) return explain(t, wrong);
  if (par === "pending") return t.coach.workingOut;
  const verdict = par === undefined ? t.editor.alreadySolved : parWords(t, shown, par);
  return t.site.join([verdict, t.blocks.editor.goalIs(aimSentence(t, shown).text)]);
}

/** These are shown but not announced, since a listener has no use for them after every click. */
function countWords({ visit, view: { counts } }: EditorProps): string[] {
  if (!counts || counts === "pending") return [];
  return "over" in counts ? [visit.t.map.overPositions(inDigits(visit, counts.over))] : countSentences(visit, counts);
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
export function knownClassics({ visit, view: { setup } }: EditorProps): { level: Level; words: string }[] {
  const { t } = visit;
  return (setup.puzzle.editor.blocks?.classicsStartingFrom(setup.board) ?? []).map((level) => ({
    level,
    words: t.blocks.editor.known(levelName(visit, level), inParUnit(t, setup.puzzle, level.par ?? 0)),
  }));
}

function KnownClassics(props: EditorProps): Markup {
  const { visit, view } = props;
  return (
    <>
      {knownClassics(props).map(({ level, words }) => {
        const { puzzle, board } = openBoard(level.board);
        return (
          <div class="known">
            <Thumbnail board={board} showsGoal />
            <p>
              {words}{" "}
              <a class="button" href={addressWith(view, { board: puzzle.writeLinkBoard(board) })}>
                {visit.t.blocks.editor.useGoal(levelName(visit, level))}
              </a>
            </p>
          </div>
        );
      })}
    </>
  );
}

export function Verdict(props: EditorProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { puzzle, board } = view.setup;
  const whole = !view.problem && !puzzle.shortcoming(board);
  const play = playPath(puzzle, board);
  const counted = view.counts instanceof Object && "positions" in view.counts ? view.counts : undefined;
  return (
    <section class="findings">
      <h2>{t.editor.verdict}</h2>
      <p
        id="verdict"
        class={view.problem && "problem"}
        data-board={whole ? puzzle.writeBoard(board) : undefined}
        data-positions={counted?.positions}
        data-solutions={counted?.solutions}
        data-par={whole ? parAttribute(props) : undefined}
      >
        {t.site.join([verdictWords(props), ...(whole ? countWords(props) : [])])}
      </p>
      <BoardChoice visit={visit} problem={view.problem} addressOf={(chosen) => addressWith(view, { board: chosen })} />
      {!view.problem && <KnownClassics {...props} />}
      {view.notation && (
        <p id="notation" class="note" data-notation={view.notation}>
          {notationWords(props)}
        </p>
      )}
      {whole && <TurnedOffer visit={visit} problem={puzzle.impossibility(board)} />}
      {[view.par, view.counts].includes("pending") && (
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
      {whole && view.counts && (
        <p class="links">
          <FurthestLink visit={visit} setup={view.setup} counts={counted} />{" "}
          {hasMap(view.setup) && <a href={play.replace("/play", "/play/map")}>{t.map.see}</a>}
        </p>
      )}
    </section>
  );
}
