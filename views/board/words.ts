import { type Board, lastCell, type Piece } from "../../src/board/board.ts";
import { cellName, grid } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Game } from "../../src/play/game.ts";
import type { Level, Puzzle } from "../../src/puzzles/puzzle.ts";
import { levelOf } from "../../src/puzzles/registry/levels.ts";
import type { Visit } from "../shared/visit.ts";

/** "Cao Cao, b1 to c2". */
export function pieceLabel({ board: words }: Catalogue, piece: Piece): string {
  const [first, last] = [cellName(piece), cellName(lastCell(piece))];
  return words.label(words.name(piece.name), first === last ? first : words.extent(first, last));
}

export function rowReadings({ board: words }: Catalogue, board: Board): string[] {
  return grid(board).map((row, y) =>
    words.row(
      y + 1,
      row.map((piece) => (piece < 0 ? words.empty : words.name(board.pieces[piece].name))),
    ),
  );
}

/** "81 moves" on Klotski, and "31 steps" on a number board. */
export function inParUnit(t: Catalogue, puzzle: Puzzle, count: number): string {
  return t.puzzles[puzzle.kind].amount(count, puzzle.parUnit);
}

export function levelName({ t, language }: Visit, level: Level): string {
  return level.names?.[language] ?? t.progress.opening(level.opening ?? 0);
}

export function boardTitle(visit: Visit, { puzzle, start }: Pick<Game, "puzzle" | "start">): string {
  const level = levelOf({ puzzle, board: start });
  return level ? levelName(visit, level) : visit.t.puzzles[puzzle.kind].untitled(start.width, start.height);
}
