import { type Board, lastCell, type Piece } from "../../src/board/board.ts";
import { cellName, grid } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Game } from "../../src/play/game.ts";
import { findLevel } from "../../src/puzzles/klotski/levels.ts";
import type { Visit } from "../visit.ts";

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

export function boardTitle(
  { t, language }: Visit,
  { puzzle, start, track }: Pick<Game, "puzzle" | "start" | "track">,
): string {
  const level = findLevel(track);
  return level ? level.names[language] : t.puzzles[puzzle.kind].untitled(start.width, start.height);
}
