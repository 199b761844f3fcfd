import { cellName, gaps } from "../../src/board/cells.ts";
import { type Catalogue, explain } from "../../src/i18n/languages.ts";
import type { Game } from "../../src/play/game.ts";
import type { Report } from "../../src/play/report.ts";
import { inParUnit, pieceLabel, rowReadings } from "../board/words.ts";
import { awardOf, type GameView, wonByVisitor } from "./play-props.ts";

const COUNTED: readonly Report["kind"][] = ["moved", "undone", "redone", "played"];

/** The last result in words; undefined when there is nothing to report but the prompt. */
export function resultWords(t: Catalogue, view: GameView): string | undefined {
  const { game, notice, warning, watching, polled } = view;
  if (warning) return warning;
  if (polled && (!watching || (game.won && !notice))) return undefined;
  const { puzzle, position } = game;
  const amount = inParUnit(t, puzzle, position[puzzle.parUnit]);
  const all = notice?.outcomes ?? [];
  // A watcher hears what happens on the board, and not the player's questions or hints.
  const outcomes = watching ? all.filter(({ kind }) => COUNTED.includes(kind) || kind === "restarted") : all;
  const sentences = outcomes.map((outcome) => say(t, game, outcome)).filter(Boolean);
  const counted = outcomes.some(({ kind }) => COUNTED.includes(kind));
  if (game.won && (counted || sentences.length === 0)) {
    const earned = awardOf(view);
    sentences.push((wonByVisitor(view) ? t.play.wonIn : t.play.solvedIn)(amount));
    if (game.challenge && wonByVisitor(view)) sentences.push(t.play.beaten(game.challenge - position[puzzle.parUnit]));
    if (earned) sentences.push(t.progress.earned(earned.stars, earned.points));
  } else if (counted) sentences.push(t.play.total(amount));
  return t.site.join(sentences) || undefined;
}

export function promptWords(t: Catalogue, { game, watching, par, polled }: GameView): string {
  if (par === null) return t.problems.noSolution({});
  if (polled) return "";
  return watching ? t.play.watching : t.puzzles[game.puzzle.kind].prompt;
}

function say(t: Catalogue, { puzzle, position: { board } }: Game, outcome: Report): string {
  const amount = (n: number) => inParUnit(t, puzzle, n);
  switch (outcome.kind) {
    case "moved":
    case "undone":
    case "redone":
      return t.play[outcome.kind](t.board.move(outcome.move));
    case "selected":
    case "released":
      return t.play[outcome.kind](t.board.name(outcome.piece));
    case "played":
      return t.play.played(outcome.count);
    case "restarted":
      return t.play.restarted;
    case "hint": {
      const toGo = outcome.remaining ? [t.coach.toGo(amount(outcome.remaining), outcome.optimal)] : [];
      return t.site.join([
        t.coach.hintIs(t.board.move(outcome.move)),
        ...(outcome.free ? [t.coach.free] : []),
        ...toGo,
      ]);
    }
    case "par":
      return outcome.par ? t.coach.parIs(amount(outcome.par.length), outcome.par.optimal) : t.problems.noSolution({});
    case "opened":
      return "";
    case "refused":
      return explain(t, outcome.problem);
    case "board":
      return t.site.join(rowReadings(t, board));
    case "row":
      return rowReadings(t, board)[outcome.row - 1];
    case "gaps":
      return t.board.gaps(gaps(board).map(cellName));
    case "where":
      return t.site.join(outcome.pieces.map((piece) => t.play.moved(pieceLabel(t, board.pieces[piece]))));
    case "help":
      return t.play.help(t.puzzles[puzzle.kind].examples);
  }
}
