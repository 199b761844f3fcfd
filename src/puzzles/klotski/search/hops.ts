import { advance, type Board, pieceAt, type Step } from "../../../board/board.ts";
import { DIRECTIONS } from "../../../board/direction.ts";
import { MASK_WORDS, NOWHERE, type Space, spotsOfPieces } from "./space.ts";
import type { Hop } from "./trail.ts";

/** The steps that a search's hops stand for. Each hop takes its shortest path. */
export function stepsOf(space: Space, start: Board, hops: readonly Hop[]): Step[] {
  const spots = spotsOfPieces(space, start);
  let board = start;
  return hops.flatMap(({ from, to }) => {
    const piece = pieceAt(board, space.pieceOn[from]);
    const others = spots.filter((spot) => spot !== from);
    const paths = new Map<number, Step[]>([[from, []]]);
    for (const [spot, path] of paths) {
      if (paths.has(to)) break;
      DIRECTIONS.forEach((direction, i) => {
        const next = space.next[spot * 4 + i];
        if (next === NOWHERE || paths.has(next) || others.some((other) => collide(space, next, other))) return;
        paths.set(next, [...path, { piece, direction }]);
      });
    }
    const steps = paths.get(to) ?? [];
    spots[piece] = to;
    board = advance(board, steps);
    return steps;
  });
}

function collide({ masks, maskWords }: Space, a: number, b: number): boolean {
  for (let i = 0; i < maskWords; i++) if (masks[a * MASK_WORDS + i] & masks[b * MASK_WORDS + i]) return true;
  return false;
}
