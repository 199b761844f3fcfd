import { type Board, cellsOf, lastCell, type Piece, type Placed } from "../../src/board/board.ts";
import { cellName, columnName, grid, WALL } from "../../src/board/cells.ts";
import { spellColumns } from "../../src/board/spelling.ts";
import { type Catalogue, explain } from "../../src/i18n/languages.ts";
import type { LabelWords } from "../../src/play/cell-labels.ts";
import type { Level, Puzzle, Setup } from "../../src/puzzles/puzzle.ts";
import { levelOf } from "../../src/puzzles/registry/levels.ts";
import { noWayProblem, type Par } from "../../src/puzzles/solver.ts";
import type { Visit } from "../shared/visit.ts";

/** "Cao Cao, b1 to c2". */
export function pieceLabel(t: Catalogue, piece: Piece): string {
  return t.board.label(t.board.name(piece.name), extentOf(t, piece));
}

/** A rectangle's two corners, or every cell of any other shape. */
export function extentOf(t: Catalogue, piece: Placed): string {
  if (piece.cells) return t.blocks.cells(cellsOf(piece).map(cellName));
  const [first, last] = [cellName(piece), cellName(lastCell(piece))];
  return first === last ? first : t.board.extent(first, last);
}

function contentsOf(t: Catalogue, board: Board): string[][] {
  const empty = (mark: number) => (mark === WALL ? t.blocks.wall : t.board.empty);
  return grid(board).map((row) => row.map((i) => (i < 0 ? empty(i) : t.board.name(board.pieces[i].name))));
}

export function rowReadings(t: Catalogue, board: Board): string[] {
  return contentsOf(t, board).map((row, y) => t.board.row(y + 1, row));
}

export function columnReading(t: Catalogue, board: Board, x: number): string {
  const names = contentsOf(t, board).map((row) => row[x]);
  return t.board.column(columnName(x), names);
}

/** Where a1 and the exit are. */
export function orientationWords(t: Catalogue, { width, height, exit, lettered }: Board): string {
  const corners = t.board.corners(cellName({ x: width - 1, y: height - 1 }));
  if (!exit) return corners;
  const { side, from, length } = exit;
  const edge =
    side === "U" || side === "D"
      ? { x: from, y: side === "U" ? 0 : height - 1, w: length, h: 1 }
      : { x: side === "L" ? 0 : width - 1, y: from, w: 1, h: length };
  const gate = lettered
    ? t.blocks.exitAt(side, extentOf(t, edge))
    : t.board.gateIsBelow(cellName(edge), cellName(lastCell(edge)));
  return t.site.join([corners, gate]);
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

/** What is said of a start's par, or of why it has none. */
export function parWords(t: Catalogue, { puzzle, board }: Setup, par: Par): string {
  if (par === null || par === "unknown") return explain(t, noWayProblem(board, par));
  return t.coach.parIs(inParUnit(t, puzzle, par.length), par.optimal);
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
