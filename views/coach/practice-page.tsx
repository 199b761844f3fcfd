import { advance, type Board, type Cell, covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { type Catalogue, explain } from "../../src/i18n/languages.ts";
import type { Game } from "../../src/play/game.ts";
import { startAt, targets } from "../../src/play/position.ts";
import type { Drill } from "../../src/play/practice.ts";
import { moveFacts } from "../../src/play/report.ts";
import { possibleMoves } from "../../src/puzzles/moves.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { StatusBox } from "../board/status-box.tsx";
import { CellTable, Tray } from "../board/tray.tsx";
import { spoken } from "../board/words.ts";
import { Layout, LivePage } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { type Marks, markMove } from "./move-marks.ts";

interface PracticeProps {
  visit: Visit;
  game: Game;
  drill: Drill;
  /** This page's address, without the position or a try. */
  address: string;
  /** The number of moves in the game. Going to this position ends the practice. */
  end: number;
  /** The address of the review. */
  back: string;
}

/** One costly position, to be played again. Its form is a GET, since a try changes nothing. */
export function PracticePage({
  visit,
  game: {
    setup: { puzzle },
  },
  drill,
  address,
  end,
  back,
}: PracticeProps): Markup {
  const { t } = visit;
  const { at, played, later, result } = drill;
  const { before } = played;
  const right = result.kind === "right";
  const board = right ? advance(before, result.steps) : before;
  const held = result.kind === "selected" ? holding(puzzle, before, result.piece) : undefined;
  const { marks, special } = held
    ? markHeld(board, held)
    : markMove(board, result.kind === "shown" ? result.steps : []);
  const caption = captionOf(t, puzzle, drill);
  const [path, query] = withQuery(address, "at", at).split("?");
  const focus = held ? `cell-${cellName(held.targets[0])}` : undefined;
  const status = (
    <Status visit={visit} inTitle>
      {spoken(visit, caption)}
    </Status>
  );
  const body = (
    <form id="replay" action={path} hx-get={path} hx-sync="this:drop" data-board={puzzle.writeBoard(board)}>
      {[...new URLSearchParams(query)].map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      <input type="hidden" name="held" value={held ? cellName(before.pieces[held.piece]) : ""} />
      <div class="centre">
        <h2 class="unseen">{t.board.heading}</h2>
        <Tray t={t} puzzle={puzzle} board={board} marks={marks} live>
          <CellTable
            {...{ t, puzzle, board, special }}
            field={right ? undefined : "cell"}
            selected={held}
            autofocus={focus}
            spell={visit.flags.has("spell-columns")}
          />
        </Tray>
      </div>
      <div class="side buttons">
        {!right && (
          <button type="submit" id="show" name="show" value="1">
            {t.practice.showMe}
          </button>
        )}
        <a
          id={right ? "next" : "skip"}
          class={right ? "button primary" : "button"}
          href={withQuery(address, "at", later[0] ?? end)}
          autofocus={right}
        >
          {later.length > 0 ? t.practice.next : t.practice.finish}
        </a>
      </div>
      <div class="side findings">
        <p>{spoken(visit, questionWords(t, drill))}</p>
        <p class="note">{t.site.join([t.practice.left(later.length), t.practice.noScore])}</p>
        {!right && (
          <>
            <h2>{t.play.parts.moves}</h2>
            <ul id="choices">
              {possibleMoves(puzzle, before).map((steps) => (
                <li>
                  <button type="submit" name="move" value={puzzle.writeMove(before, steps)}>
                    {spoken(visit, t.board.move(moveFacts(before, steps)))}
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </form>
  );
  const title = t.practice.title;
  return (
    <LivePage kind="replay" {...{ visit, title, back, status }} result={caption} scene="play" part={body}>
      <div class="stage replay">
        <h1>{title}</h1>
        <StatusBox offline={visit.t.errors.noConnection}>{status}</StatusBox>
        {body}
      </div>
    </LivePage>
  );
}

export function PracticeOverPage({ visit, back }: Pick<PracticeProps, "visit" | "back">): Markup {
  const { t } = visit;
  return (
    <Layout kind="text" visit={visit} title={t.practice.title} result={t.practice.over} scene="play" back={back}>
      <div class="sheet narrow centred">
        <h1>{t.practice.title}</h1>
        <p>{t.practice.over}</p>
        <a class="button primary" href={back}>
          {t.practice.toReview}
        </a>
      </div>
    </Layout>
  );
}

interface Held {
  piece: number;
  targets: Cell[];
}

function holding(puzzle: Puzzle, board: Board, piece: number): Held {
  return { piece, targets: targets(puzzle, { ...startAt(board), selected: piece }) };
}

function markHeld(board: Board, { piece, targets: gaps }: Held): Marks {
  const pressed = allCells(board).filter((cell) => covers(board.pieces[piece], cell));
  return {
    marks: { [piece]: "selected" },
    special: Object.fromEntries([
      ...gaps.map((cell) => [cellName(cell), { class: "target" }]),
      ...pressed.map((cell) => [cellName(cell), { pressed: true }]),
    ]),
  };
}

function questionWords(t: Catalogue, { at, played, tiles }: Drill): string {
  const goal = tiles.length > 0 ? [t.teach.bringHome(tiles)] : [];
  return t.site.join([t.practice.played(at + 1, t.board.move(moveFacts(played.before, played.steps))), ...goal]);
}

function captionOf(t: Catalogue, puzzle: Puzzle, drill: Drill): string {
  const { result, played } = drill;
  const name = (piece: number) => t.board.name(played.before.pieces[piece].name);
  switch (result.kind) {
    case "asked":
      return t.site.join([t.practice.findBetter, questionWords(t, drill)]);
    case "selected":
      return t.play.selected(name(result.piece), holding(puzzle, played.before, result.piece).targets.map(cellName));
    case "released":
      return t.play.released(name(result.piece));
    case "refused":
      return explain(t, result.problem);
    case "unlisted":
      return t.practice.unlisted(result.text);
    default:
      return t.practice[result.kind](t.board.move(moveFacts(played.before, result.steps)));
  }
}
