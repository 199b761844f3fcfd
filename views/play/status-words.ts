import { cellName, gaps } from "../../src/board/cells.ts";
import { partialGoal } from "../../src/board/goal.ts";
import { explain } from "../../src/i18n/languages.ts";
import { isHandedOver } from "../../src/play/attempt.ts";
import { clockText } from "../../src/play/clock.ts";
import { countOf, elapsed, setupNow } from "../../src/play/game.ts";
import { targets } from "../../src/play/position.ts";
import { moveFacts, type Report } from "../../src/play/report.ts";
import { PLAIN } from "../../src/puzzles/with-goal.ts";
import { goalRows } from "../board/goal-words.ts";
import {
  columnReading,
  inParUnit,
  orientationWords,
  parWords,
  pieceLabel,
  rowReadings,
  spoken,
} from "../board/words.ts";
import { aimSentence, blockerWords, goalSentence, techniqueWords } from "../coach/stage-words.ts";
import { askWords } from "./challenge-words.ts";
import { listedMoves } from "./listed-moves.ts";
import { type PlayProps, stageOf } from "./play-props.ts";
import { type Sentence, spokenOnly } from "./sentences.tsx";
import { winSentences } from "./win-words.ts";

const MOVES: readonly Report["kind"][] = ["moved", "undone", "redone", "played", "restored"];

/** The last result in words; empty when there is nothing to report but the prompt. */
export function resultSentences(props: PlayProps): Sentence[] {
  const { visit, view } = props;
  const { game, notice, warning, watching, polled } = view;
  if (warning) return [{ text: spoken(visit, warning) }];
  if (polled && (!watching || (game.attempt.won && !notice))) return [];
  const all = (notice?.reports ?? []).map((report) => (report.kind === "last" && notice?.last) || report);
  // A watcher hears what happens on the board, and not the player's questions or hints.
  const reports = watching ? all.filter(({ kind }) => MOVES.includes(kind) || kind === "restarted") : all;
  let sentences: Sentence[] = reports
    .map((report) => ({
      text: say(props, report),
      shown: show(props, report),
      echo: report.kind === "moved" && !report.move.last && !report.move.others,
    }))
    .filter(({ text }) => text);
  const moved = reports.some(({ kind }) => MOVES.includes(kind));
  if (game.attempt.won && (moved || sentences.length === 0)) {
    // The win is all that is worth showing.
    sentences = [...sentences.map((each) => ({ ...each, shown: "" })), ...winSentences(props)];
  } else if (moved) sentences.push(...standingWords(props).map(spokenOnly));
  return sentences.map((each) => ({
    ...each,
    text: spoken(visit, each.text),
  }));
}

/** What is said while there is no result: what this page is, and what to do on it. */
export function promptSentences(props: PlayProps): Sentence[] {
  const { t } = props.visit;
  const { game, watching, par, polled, frame } = props.view;
  if (par === null) return [{ text: parWords(t, game.setup, par) }];
  if (polled) return [];
  if (watching) return [{ text: t.play.watching }];
  const { howToMove } = t.puzzles[game.setup.puzzle.kind];
  const aims = aimSentences(props);
  if (frame.undoesDeal) return [...aims, { text: t.play.undoesDeal }];
  // The board's own description tells a listener about the keys. There is room to show only two sentences.
  return aims.length > 1 ? aims : [...aims, { text: "", shown: howToMove }];
}

/** The whole aim, for a listener who has just come to the page or to the board. */
export function spokenAim(props: PlayProps): string[] {
  const { watching, game, frame } = props.view;
  if (watching || game.attempt.won) return [];
  const usual = aimSentence(props.visit.t, game.setup).text;
  return [frame.aim ?? [], aimSentences(props).map(({ text }) => text), isHandedOver(game.attempt) ? usual : []].flat();
}

/** What the player is to do. An exercise has its own aim, above the board. */
function aimSentences(props: PlayProps): Sentence[] {
  const { t } = props.visit;
  const { game } = props.view;
  const { puzzle } = game.setup;
  const asks = askWords(props).map((text) => ({ text }));
  if (isHandedOver(game.attempt)) {
    const { friend, restart } = t.play;
    return [
      { text: friend.gotThisFar(inParUnit(t, puzzle, countOf(game))) },
      { text: friend.playOn(restart) },
      ...asks,
    ];
  }
  return partialGoal(game.setup.board) ? [] : [...asks, aimSentence(t, game.setup)];
}

/** After a move: where a lone gap now is, and the count. */
function standingWords({ visit: { t, flags }, view: { game } }: PlayProps): string[] {
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  const gap = puzzle.arrowsSlide ? [t.board.gaps(gaps(position.board).map(cellName))] : [];
  return flags.has("brief") ? gap : [...gap, t.play.total(inParUnit(t, puzzle, position[puzzle.parUnit]))];
}

/** The form of a report that is shown, if it is not the one that is spoken. An answer to a question is shown whole. */
function show({ visit: { t }, view: { game } }: PlayProps, report: Report): string | undefined {
  const amount = (n: number) => inParUnit(t, game.setup.puzzle, n);
  switch (report.kind) {
    case "moved":
      return t.play.moved(t.board.shortMove(report.move));
    case "undone":
    case "redone":
      return t.play[report.kind](t.board.shortMove(report.move));
    case "selected":
      return t.play.shown.selected;
    case "hint":
      return t.site.join([
        t.coach.hintIs(t.board.shortMove(report.move)),
        ...(report.remaining ? [t.coach.toGo(amount(report.remaining), report.optimal)] : []),
      ]);
    case "advice":
      return t.coach.hintIs(t.board.shortMove(report.move));
    case "stage":
      // The goal itself stands just below.
      return t.site.join([t.teach.shown.takes(amount(report.length)), ...blockerWords(t, setupNow(game), report.goal)]);
    case "piece":
      return t.teach.shown.piece;
    case "refused":
      if (report.problem.code === "outOfReach") return t.play.shown.outOfReach(t.board.name(report.problem.piece));
      return report.problem.code === "emptyCell" ? t.play.shown.emptyCell : undefined;
    default:
      return undefined;
  }
}

/** The coach's goal if one is set, and otherwise the game's own, in a sentence and then row by row. */
function goalWords(props: PlayProps): string[] {
  const { t } = props.visit;
  const { game, frame } = props.view;
  const { puzzle, board } = game.setup;
  const goal = stageOf(props)?.goal;
  const usual = (partialGoal(board) && frame.aim) || aimSentence(t, game.setup).text;
  return [goal ? goalSentence(t, game.setup, goal).text : usual, ...goalRows(t, puzzle, board, goal ?? board.goal)];
}

function say(props: PlayProps, report: Report): string {
  const { t, flags } = props.visit;
  const { game, now, frame } = props.view;
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  const { board } = position;
  const amount = (n: number) => inParUnit(t, puzzle, n);
  switch (report.kind) {
    case "moved": {
      const move = t.board.move(report.move);
      const piece = board.pieces.find(({ name }) => name === report.move.piece);
      const home = piece && cellName(piece) === report.move.to && puzzle.isHome(board, piece);
      return t.play.moved(home ? t.board.label(move, t.board.home) : move);
    }
    case "undone":
    case "redone":
      return t.play[report.kind](t.board.move(report.move));
    case "selected":
      return t.play.selected(t.board.name(report.piece), targets(puzzle, position).map(cellName));
    case "released":
      return t.play.released(t.board.name(report.piece));
    case "played":
      return t.play.played(report.count);
    case "restarted":
    case "restored":
      return t.play[report.kind];
    case "hint": {
      const free = report.free ? [t.coach.free] : [];
      const toGo = report.remaining ? [t.coach.toGo(amount(report.remaining), report.optimal)] : [];
      return t.site.join([
        t.coach.hintIs(t.board.move(report.move)),
        ...(flags.has("brief") ? [] : [...free, ...toGo]),
      ]);
    }
    case "stage": {
      const how = [...techniqueWords(t, report), ...blockerWords(t, setupNow(game), report.goal)];
      const more = flags.has("brief") ? [] : [...how, t.teach.takes(amount(report.length))];
      return t.site.join([goalSentence(t, game.setup, report.goal).text, ...more]);
    }
    case "stageMet":
    case "stopped":
      return t.teach[report.kind];
    case "goal":
      return t.site.join(goalWords(props));
    case "piece":
      return report.piece === PLAIN
        ? t.teach.plainPiece(report.cell)
        : t.teach.piece(t.board.name(report.piece), report.cell);
    case "advice":
      return t.coach.hintIs(t.board.move(report.move));
    case "par":
      return parWords(t, game.setup, report.par);
    case "opened":
      return "";
    case "refused":
      return explain(t, report.problem);
    case "board":
      return t.site.join([...rowReadings(t, board), orientationWords(t, board)]);
    case "row":
      return rowReadings(t, board)[report.row - 1];
    case "column":
      return columnReading(t, board, report.x);
    case "gaps":
      return t.board.gaps(gaps(board).map(cellName));
    case "where":
      return t.site.join(report.pieces.map((piece) => t.play.moved(pieceLabel(t, board.pieces[piece]))));
    case "moves": {
      const { moves, more } = listedMoves(t, setupNow(game));
      const listed = moves.map((steps) => t.play.moved(t.board.move(moveFacts(board, steps))));
      return t.site.join([...listed, ...more]) || t.play.noMoves;
    }
    case "time": {
      const words = t.puzzles[puzzle.kind];
      return t.play.timeIs(
        clockText(elapsed(game, now)),
        words.counts.map(([unit]) => words.amount(position[unit], unit)),
      );
    }
    case "standings":
      return frame.standings?.() ?? t.race.notInRace;
    case "last":
      return t.play.noHistory;
    case "help":
      return t.play.help(t.puzzles[puzzle.kind].examples);
  }
}
