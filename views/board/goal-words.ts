import {
  type Board,
  covers,
  type Form,
  type Goal,
  isWall,
  type Piece,
  type Size,
  sameForm,
  type Wanted,
} from "../../src/board/board.ts";
import { shapeKindOf } from "../../src/board/letters.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";

/** The tray that a goal is for, with its pieces if they are known. */
type Tray = Size & Pick<Board, "walls"> & { pieces?: readonly Piece[] };

/** Any piece of the right shape will do, unless the goal names one. So a name is used only if no other would do. */
export function wantedName(t: Catalogue, puzzle: Puzzle, { pieces = [] }: Tray, wanted: Wanted): string {
  const fits = (form: Form) => sameForm(form, wanted);
  const alike = pieces.filter(fits);
  const name = wanted.name ?? (alike.length === 1 ? alike[0].name : undefined);
  if (name) return t.board.name(name);
  const kind = shapeKindOf(wanted.like ?? "");
  if (kind) return t.blocks.anyLike(t.board.shape(kind));
  const [shape = ""] = Object.entries(puzzle.editor.shapes).find(([, size]) => fits(size)) ?? [];
  return t.teach.shapes[shape];
}

/** Reads a goal row by row, as a board is read. A row in which nothing matters is left out. */
export function goalRows(t: Catalogue, puzzle: Puzzle, tray: Tray, { pieces, gaps }: Goal): string[] {
  return Array.from({ length: tray.height }, (_, y) => {
    const cells = Array.from({ length: tray.width }, (_, x) => {
      const wanted = pieces.find((each) => covers(each, { x, y }));
      if (wanted) return wantedName(t, puzzle, tray, wanted);
      return gaps.some((gap) => gap.x === x && gap.y === y) ? t.board.empty : undefined;
    });
    return cells.some(Boolean)
      ? t.board.row(
          y + 1,
          cells.map((cell, x) => cell ?? (isWall(tray, { x, y }) ? t.blocks.wall : t.teach.anything)),
        )
      : [];
  }).flat();
}
