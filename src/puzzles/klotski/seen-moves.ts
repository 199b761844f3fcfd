import { advance, type Board, type Piece, type Step } from "../../board/board.ts";
import { ALL_CELLS, around, maskOf } from "./solver/masks.ts";
import { shapeOf } from "./text.ts";

/** A move as someone who watches it sees it. Its sets of cells are masks. */
export interface Move {
  readonly before: Board;
  readonly piece: number;
  readonly from: Piece;
  readonly to: Piece;
  /** The cells that the move fills. */
  readonly entered: number;
  /** The cells that the move empties. */
  readonly left: number;
  /** The cells that are empty before the move. */
  readonly gaps: number;
}

/** Nobody sees more moves than this as one manoeuvre. */
const LONGEST_RUN = 12;

export function movesOf(start: Board, moves: readonly (readonly Step[])[]): Move[] {
  let board = start;
  return moves.map((steps) => {
    const before = board;
    board = advance(before, steps);
    const { piece } = steps[0];
    const [from, to] = [before.pieces[piece], board.pieces[piece]];
    const gaps = before.pieces.reduce((cells, each) => cells & ~maskOf(each), ALL_CELLS);
    return { before, piece, from, to, entered: maskOf(to) & ~maskOf(from), left: maskOf(from) & ~maskOf(to), gaps };
  });
}

/** Every run of moves, one straight after another, that fits a pattern. */
export function* runsIn(moves: readonly Move[], fits: (run: readonly Move[]) => boolean): Generator<Move[]> {
  for (let first = 0; first < moves.length; first++) {
    for (let end = first + 1; end <= Math.min(moves.length, first + LONGEST_RUN); end++) {
      const run = moves.slice(first, end);
      if (fits(run)) yield run;
    }
  }
}

export function hasRun(moves: readonly Move[], fits: (run: readonly Move[]) => boolean): boolean {
  return !runsIn(moves, fits).next().done;
}

export const isCaoCao = ({ from }: Move): boolean => shapeOf(from) === "C";
export const isGeneral = ({ from }: Move): boolean => from.w * from.h === 2;
export const isLying = ({ from }: Move): boolean => shapeOf(from) === "H";
export const isSoldier = ({ from }: Move): boolean => shapeOf(from) === "S";

/** Whether a cell of one set is next to a cell of the other. */
export const touches = (cells: number, others: number): boolean => (around(cells) & others) !== 0;
