import { advance, type Board, inTray, pieceAt, type Step, shifted, slide } from "../../board/board.ts";
import { cellName, noPieceOn, readCell } from "../../board/cells.ts";
import { DIRECTIONS, type Direction, OPPOSITE } from "../../board/direction.ts";
import { isWon } from "../../board/goal.ts";
import type { Rules } from "../puzzle.ts";

export const klotskiRules: Rules = {
  arrowsSlide: false,

  isHome: () => false,

  sameMove: (previous, next) => previous.piece === next.piece,

  push(board, piece, direction) {
    const { problem } = slide(board, { piece, direction });
    return problem ? { problem } : { value: [{ piece, direction }] };
  },

  routes(board, piece) {
    // A Map is walked in the order of its keys, including those added on the way.
    const found = new Map<string, [Board, Step[]]>([[cellName(board.pieces[piece]), [board, []]]]);
    for (const [position, steps] of found.values()) {
      if (isWon(position)) continue;
      for (const direction of DIRECTIONS) {
        const place = cellName(shifted(position.pieces[piece], direction));
        const next = found.has(place) ? undefined : slide(position, { piece, direction }).value;
        if (next) found.set(place, [next, [...steps, { piece, direction }]]);
      }
    }
    return [...found.values()].slice(1).map(([, steps]) => steps);
  },

  readMove(board, move) {
    const [name, path] = split(move);
    const cell = readCell(name);
    if (!cell || !inTray(board, cell)) return { problem: { code: "noSuchCell", cell: name } };
    const piece = pieceAt(board, cell);
    if (piece < 0) return { problem: noPieceOn(board, cell) };
    const steps = path.map((direction) => ({ piece, direction }));
    for (const step of steps) {
      const { problem } = slide(board, step);
      if (problem) return { problem };
      board = advance(board, [step]);
    }
    return { value: steps };
  },

  writeMove: (board, steps) => cellName(board.pieces[steps[0].piece]) + steps.map((step) => step.direction).join(""),

  reverseMove(move) {
    const [name, path] = split(move);
    const end = path.reduce(shifted, readCell(name) ?? { x: 0, y: 0 });
    return cellName(end) + path.reduce((back, direction) => OPPOSITE[direction] + back, "");
  },
};

function split(move: string): [cell: string, path: Direction[]] {
  const start = move.search(/[UDLR]/);
  return [move.slice(0, start), [...move.slice(start)] as Direction[]];
}
