import { type Board, fitsTray, overlap, withPlaces, writePlaces } from "../board/board.ts";
import { type Game, setupNow } from "../play/game.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { ALL_PUZZLES, openBoard } from "../puzzles/registry/puzzles.ts";
import { PLAIN } from "../puzzles/with-goal.ts";
import { drawnBoard, type Scene } from "./scene.ts";

// A picture's address says all that the picture shows. So it can be kept by anyone, and it gives away nothing that the
// page which names it does not.

const GENERAL = "both.jpg";
export const GENERAL_PICTURE: string = `/pictures/${GENERAL}`;

/** The picture of a game's present position. */
export function picturePath(game: Game): string {
  const { puzzle, board } = setupNow(game);
  const path = (written: Board) => `/pictures/${puzzle.writeLinkBoard(written)}.jpg`;
  // Board text does not tell one general from another. They get their names at the start, and are moved from there.
  if (puzzle.namedPieces.length > 0) {
    const [start, places] = [game.setup.board, writePlaces(board)];
    return places === writePlaces(start) ? path(start) : `${path(start)}?places=${places}`;
  }
  const plain = board.pieces.flatMap(({ name }, index) => (name === PLAIN ? [index + 1] : []));
  return plain.length > 0 ? `${path(board)}?plain=${plain.join(".")}` : path(board);
}

interface PictureQuery {
  places: string;
  plain: string;
}

/** What a picture's file name and query describe, or undefined if that is no board. */
export function readPicture(file: string, { places, plain }: PictureQuery): Scene | undefined {
  if (file === GENERAL) return { boards: ALL_PUZZLES.map(({ showpiece }) => drawnBoard(openBoard(showpiece))) };
  const setup = file.endsWith(".jpg") ? readBoard(file.slice(0, -".jpg".length)).value : undefined;
  const moved = setup && places ? movedTo(setup, places) : setup;
  return moved && { boards: [drawnBoard(withPlainTiles(moved, plain.split(".")))] };
}

function movedTo({ puzzle, board: start }: Setup, places: string): Setup | undefined {
  if (!/^[\dab]+$/.test(places) || places.length !== 2 * start.pieces.length) return undefined;
  const board = withPlaces(start, places);
  const fits = board.pieces.every(
    (piece, i) => fitsTray(board, piece) && !board.pieces.slice(0, i).some((other) => overlap(piece, other)),
  );
  return fits ? { puzzle, board } : undefined;
}

function withPlainTiles({ puzzle, board }: Setup, numbers: string[]): Setup {
  const pieces = board.pieces.map((piece) =>
    Number(piece.name) && numbers.includes(piece.name) ? { ...piece, name: PLAIN } : piece,
  );
  return { puzzle, board: { ...board, pieces } };
}
