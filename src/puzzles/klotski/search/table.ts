import type { Board } from "../../../board/board.ts";
import { Mover } from "./mover.ts";
import { PositionSet } from "./position-set.ts";
import { countOn, goalSpots, keyOf, type Space, spaceOf, spotIn, spotsOfPieces } from "./space.ts";
import type { Hop } from "./trail.ts";

// A puzzle that is small enough gets a table of every position that can be reached, with its distance from a win.

export const NO_WAY = -1;

export interface Table {
  space: Space;
  positions: PositionSet;
  /** By position: the fewest moves to a win, or NO_WAY. */
  distances: Int32Array;
  mover: Mover;
}

/** Undefined if more than `most` positions can be reached. The board itself is position 0. */
export function tableOf(board: Board, most: number): Table | undefined {
  const space = spaceOf(board);
  const positions = reachable(space, keyOf(space, board), most);
  return positions && measure(space, positions, board);
}

/** The count goes on through won positions, as published counts do. */
export function reachable(space: Space, start: Int32Array, most: number): PositionSet | undefined {
  const mover = new Mover(space, "steps");
  const positions = new PositionSet(space.keyWords);
  positions.add(start, 0);
  for (let position = 0; position < positions.size; position++) {
    mover.load(positions.keys, position * space.keyWords);
    for (let slot = 0; slot < space.slots; slot++) {
      const found = mover.expand(slot);
      for (let i = 0; i < found; i++) positions.add(mover.keys, i * space.keyWords);
    }
    if (positions.size > most) return undefined;
  }
  return positions;
}

/** Moves can be taken back, so one breadth-first search from all the wins finds every distance. */
export function measure(space: Space, positions: PositionSet, { goal }: Pick<Board, "goal">): Table {
  const { keyWords, slots } = space;
  const mover = new Mover(space, "moves");
  const marks = goalSpots(space, goal.pieces);
  const distances = new Int32Array(positions.size).fill(NO_WAY);
  const queue = new Int32Array(positions.size);
  // As in shortest.ts, a piece's places are listed from only one of them.
  const tried = new Int32Array(positions.size);
  let tail = 0;
  for (let position = 0; position < positions.size; position++) {
    if (countOn(space, marks, positions.keys, position * keyWords) < goal.pieces.length) continue;
    distances[position] = 0;
    queue[tail++] = position;
  }
  for (let head = 0; head < tail; head++) {
    const position = queue[head];
    mover.load(positions.keys, position * keyWords);
    for (let slot = 0; slot < slots; slot++) {
      const found = tried[position] & (1 << slot) ? 0 : mover.expand(slot);
      for (let i = 0; i < found; i++) {
        const next = positions.find(mover.keys, i * keyWords);
        tried[next] |= 1 << mover.slot[i];
        if (distances[next] !== NO_WAY) continue;
        distances[next] = distances[position] + 1;
        queue[tail++] = next;
      }
    }
  }
  return { space, positions, distances, mover };
}

/** A board's number in the table, or -1 if it cannot be reached from the others. */
export function positionOf({ space, positions }: Table, board: Board): number {
  return positions.find(keyOf(space, board), 0);
}

/** A position as a board, with the pieces of `like`. Pieces of one group take their places in reading order. */
export function boardAt(space: Space, positions: PositionSet, position: number, like: Board): Board {
  const pieces = [...like.pieces];
  const bySlot = spotsOfPieces(space, like)
    .map((spot, piece) => ({ spot, piece }))
    .sort((a, b) => a.spot - b.spot);
  bySlot.forEach(({ piece }, slot) => {
    const { x, y } = space.pieceOn[spotIn(space, positions.keys, position * space.keyWords, slot)];
    pieces[piece] = { ...pieces[piece], x, y };
  });
  return { ...like, pieces };
}

/** A move, and the position that it leads to. */
export interface Link extends Hop {
  position: number;
}

/** Every move from a position, with each piece's nearest places first. */
export function linksFrom({ space, positions, mover }: Table, position: number): Link[] {
  const links: Link[] = [];
  mover.load(positions.keys, position * space.keyWords);
  for (let slot = 0; slot < space.slots; slot++) {
    const found = mover.expand(slot);
    for (let i = 0; i < found; i++)
      links.push({
        from: mover.spots[slot],
        to: mover.to[i],
        position: positions.find(mover.keys, i * space.keyWords),
      });
  }
  return links;
}

/** A shortest way to a win, which begins with the piece that moved last if it can. Undefined if there is none. */
export function descend(table: Table, board: Board, lastPiece?: number): Link[] | undefined {
  const { space, distances } = table;
  let position = positionOf(table, board);
  if (distances[position] === NO_WAY) return undefined;
  const lastMoved = lastPiece === undefined ? undefined : spotsOfPieces(space, board)[lastPiece];
  const way: Link[] = [];
  while (distances[position] > 0) {
    const nearer = linksFrom(table, position).filter((link) => distances[link.position] < distances[position]);
    const link = (way.length === 0 && nearer.find(({ from }) => from === lastMoved)) || nearer[0];
    way.push(link);
    position = link.position;
  }
  return way;
}
