import { cellName, gaps } from "../../src/board/cells.ts";
import { partialGoal } from "../../src/board/goal.ts";
import { explain } from "../../src/i18n/languages.ts";
import { clockText } from "../../src/play/clock.ts";
import { elapsed } from "../../src/play/game.ts";
import { targets } from "../../src/play/position.ts";
import { moveFacts, type Report } from "../../src/play/report.ts";
import { possibleMoves } from "../../src/puzzles/moves.ts";
import { PLAIN } from "../../src/puzzles/with-goal.ts";
import { columnReading, inParUnit, orientationWords, pieceLabel, rowReadings, spoken } from "../board/words.ts";
import { stageWords } from "../coach/stage-words.ts";
import { askWords, verdictWords } from "./challenge-words.ts";
import { awardOf, type PlayProps, wonByVisitor } from "./play-props.ts";
import { winFigureWords } from "./win-figures.tsx";

const MOVES: readonly Report["kind"][] = ["moved", "undone", "redone", "played", "restored"];

export interface Sentence {
  text: string;
  /** True where the cell that focus moves to says the same, so that it need not be heard twice. */
  echo?: boolean;
}

/** The last result in words; empty when there is nothing to report but the prompt. */
export function resultSentences(props: PlayProps): Sentence[] {
  const { visit, view } = props;
  const { game, notice, warning, watching, polled } = view;
  if (warning) return [{ text: spoken(visit, warning) }];
  if (polled && (!watching || (game.attempt.won && !notice))) return [];
  const all = (notice?.reports ?? []).map((report) => (report.kind === "last" && notice?.last) || report);
  // A watcher hears what happens on the board, and not the player's questions or hints.
  const reports = watching ? all.filter(({ kind }) => MOVES.includes(kind) || kind === "restarted") : all;
  const sentences = reports
    .map((report) => ({ text: say(props, report), echo: report.kind === "moved" && !report.move.last }))
    .filter(({ text }) => text);
  const moved = reports.some(({ kind }) => MOVES.includes(kind));
  const closing = game.attempt.won
    ? moved || sentences.length === 0
      ? winWords(props)
      : []
    : moved
      ? standingWords(props)
      : [];
  return [...sentences, ...closing.map((text) => ({ text }))].map((each) => ({
    ...each,
    text: spoken(visit, each.text),
  }));
}

export function promptWords(props: PlayProps): string {
  const { t } = props.visit;
  const { game, watching, par, polled } = props.view;
  if (par === null) return t.problems.noSolution({});
  if (polled) return "";
  if (watching) return t.play.watching;
  return partialGoal(game.setup.board)
    ? t.teach.prompt
    : t.site.join([...askWords(props), t.puzzles[game.setup.puzzle.kind].prompt]);
}

/** After a move: where a lone gap now is, and the count. */
function standingWords({ visit: { t, flags }, view: { game } }: PlayProps): string[] {
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  const gap = puzzle.arrowsSlide ? [t.board.gaps(gaps(position.board).map(cellName))] : [];
  return flags.has("brief") ? gap : [...gap, t.play.total(inParUnit(t, puzzle, position[puzzle.parUnit]))];
}

function winWords(props: PlayProps): string[] {
  const { t } = props.visit;
  const { view } = props;
  const { puzzle } = view.game.setup;
  const { position } = view.game.attempt;
  const count = position[puzzle.parUnit];
  const earned = awardOf(view);
  const words = [(wonByVisitor(view) ? t.play.wonIn : t.play.solvedIn)(inParUnit(t, puzzle, count))];
  words.push(...verdictWords(props));
  if (earned) words.push(t.progress.earned(earned.stars, earned.points));
  return [...words, ...winFigureWords(props)];
}

function say({ visit: { t, flags }, view: { game, now, frame } }: PlayProps, report: Report): string {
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
    case "goal":
      return t.site.join([
        stageWords(t, report, !!partialGoal(game.setup.board)),
        ...(flags.has("brief") ? [] : [t.teach.takes(amount(report.length))]),
      ]);
    case "piece":
      return report.piece === PLAIN
        ? t.teach.plainPiece(report.cell)
        : t.teach.piece(t.board.name(report.piece), report.cell);
    case "advice":
      return t.coach.hintIs(t.board.move(report.move));
    case "par":
      return report.par ? t.coach.parIs(amount(report.par.length), report.par.optimal) : t.problems.noSolution({});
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
    case "moves":
      return (
        t.site.join(possibleMoves(puzzle, board).map((steps) => t.play.moved(t.board.move(moveFacts(board, steps))))) ||
        t.play.noMoves
      );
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
