import { type Board, lastCell, type Piece } from "../../src/board/board.ts";
import { cellName, columnName, grid } from "../../src/board/cells.ts";
import { spellColumns } from "../../src/board/spelling.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { LabelWords } from "../../src/play/cell-labels.ts";
import type { Level, Puzzle, Setup } from "../../src/puzzles/puzzle.ts";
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

export function columnReading({ board: words }: Catalogue, board: Board, x: number): string {
  const names = grid(board).map((row) => (row[x] < 0 ? words.empty : words.name(board.pieces[row[x]].name)));
  return words.column(columnName(x), names);
}

/** Where a1 and the exit are. */
export function orientationWords({ board: words, site }: Catalogue, { width, height, exit }: Board): string {
  const corners = words.corners(cellName({ x: width - 1, y: height - 1 }));
  if (!exit) return corners;
  const [first, last] = [exit.x, exit.x + exit.width - 1].map((x) => cellName({ x, y: height - 1 }));
  return site.join([corners, words.gateIsBelow(first, last)]);
}

export function labelWords({ board }: Catalogue): LabelWords {
  return { comma: board.label("", ""), empty: board.empty, home: board.home, moveHere: board.moveHere("{0}") };
}

/** Text that names cells, with the columns spelt for a player who has asked for that. */
export function spoken({ flags }: Visit, text: string): string {
  return flags.has("spell-columns") ? spellColumns(text) : text;
}

/** "81 moves" on Klotski, and "31 steps" on a number board. */
export function inParUnit(t: Catalogue, puzzle: Puzzle, count: number): string {
  return t.puzzles[puzzle.kind].amount(count, puzzle.parUnit);
}

export function levelName({ t, language }: Visit, level: Level): string {
  return level.names?.[language] ?? t.progress.opening(level.opening ?? 0);
}

export function boardTitle(visit: Visit, { puzzle, board }: Setup): string {
  const level = levelOf({ puzzle, board });
  return level ? levelName(visit, level) : visit.t.puzzles[puzzle.kind].untitled(board.width, board.height);
}

export function chapterTitle({ story }: Catalogue, chapter: number): string {
  return `${story.chapter(chapter)} · ${story.chapters[chapter - 1].title}`;
}
