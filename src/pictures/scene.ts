import type { Board, Exit, Piece, Size } from "../board/board.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { PLAIN } from "../puzzles/with-goal.ts";

/** What a picture shows, from left to right. It is plain data, so it can be sent to the worker and name a cache entry. */
export interface Scene {
  boards: DrawnBoard[];
  /** An address to show as a QR code. */
  link?: string;
}

export interface DrawnBoard extends Size {
  pieces: DrawnPiece[];
  exit?: Exit;
  /** A lettered board has no sprites, and is painted from this. */
  blocks?: Board;
}

export interface DrawnPiece extends Omit<Piece, "name"> {
  sprite: string;
  /** The sprites of a tile's number. */
  digits: string[];
}

export function drawnBoard({ puzzle, board }: Setup): DrawnBoard {
  if (board.lettered) return { width: board.width, height: board.height, pieces: [], blocks: board };
  const pieces = board.pieces.map((piece): DrawnPiece => {
    const { name, ...place } = piece;
    if (name === PLAIN) return { ...place, sprite: "tile", digits: [] };
    if (!Number(name)) return { ...place, sprite: portraitOf(piece), digits: [] };
    const sprite = puzzle.isHome(board, piece) ? "home" : "tile";
    return { ...place, sprite, digits: [...name].map((digit) => `${sprite}-${digit}`) };
  });
  return { width: board.width, height: board.height, pieces, exit: board.exit };
}

/** The name of its file in static/art/portraits. */
function portraitOf({ name, w, h }: Piece): string {
  if (w === h) return name.replace(/-\d+$/, "");
  return `${name}-${w > h ? "lying" : "standing"}`;
}
