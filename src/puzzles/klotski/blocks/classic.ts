import type { Board } from "../../../board/board.ts";
import { heroOf } from "../../../board/goal.ts";
import { LETTERS, letteredName } from "../../../board/letters.ts";
import { fromRows, HEIGHT, shapeOf, shortcoming, WIDTH, writeBoard } from "../text.ts";
import { letteredBoard } from "./text.ts";

// The classic puzzle is one case of the block puzzle, but it has its own text, characters and tables.

/** The classic board that a lettered one is, or else the same board. */
export function asClassic(board: Board): Board {
  const { width, height, walls, pieces, goal } = board;
  const hasClassicPieces = pieces.every(({ w, h, cells }) => w <= 2 && h <= 2 && !cells);
  if (width !== WIDTH || height !== HEIGHT || walls?.length || !hasClassicPieces || heroOf(board) < 0) return board;
  const rows = writeBoard(board).split("/");
  const classic = fromRows(rows.map((row) => [...row])).value;
  if (!classic || shortcoming(classic)) return board;
  const [[wanted], [usual]] = [goal.pieces, classic.goal.pieces];
  return shapeOf(wanted) === "C" && wanted.x === usual.x && wanted.y === usual.y ? classic : board;
}

/** A classic board with letters for its characters, so that it can be changed into any other. Cao Cao is A. */
export function asLettered(board: Board): Board {
  if (board.lettered) return board;
  const hero = board.pieces[heroOf(board)];
  const inOrder = [...(hero ? [hero] : []), ...board.pieces.filter((piece) => piece !== hero)];
  const pieces = board.pieces.map((piece) => ({
    ...piece,
    name: letteredName(LETTERS[inOrder.indexOf(piece)], piece),
  }));
  const wanted = hero ? [{ ...board.goal.pieces[0], name: letteredName(LETTERS[0], hero) }] : [];
  return letteredBoard({ ...board, pieces, wanted });
}
