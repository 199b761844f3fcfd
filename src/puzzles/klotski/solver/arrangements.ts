import { ALL_CELLS, CAO_CAO, firstCell, LYING, STANDING, stepped } from "./masks.ts";

/**
 * Every way to place Cao Cao and the generals, with no thought for soldiers, and the steps between those ways.
 * Equal shapes are interchangeable. One piece in one arrangement is a "handle": arrangement * slots + slot,
 * where the slots are Cao Cao, then the lying generals, then the standing ones, each in reading order.
 */
export interface Arrangements {
  count: number;
  slots: number;
  /** By arrangement: the cells left for soldiers and gaps. */
  free: Int32Array;
  /** By handle: the cells that the piece covers. */
  cover: Int32Array;
  /** By handle * 4 + direction: the same piece's handle after that step, or -1. */
  next: Int32Array;
  /** The arrangement whose large pieces cover these sets of cells, in any order. */
  find(covers: readonly number[]): number;
}

/** A piece's part of a key, which has 20 bits for lying generals, 20 for standing ones, and then Cao Cao's cell. */
function keyPart(cover: number): number {
  const corner = cover & -cover;
  const shape = cover / corner;
  return shape === LYING ? corner : shape === STANDING ? corner * 2 ** 20 : firstCell(cover) * 2 ** 40;
}

const keyOf = (covers: readonly number[]) => covers.reduce((key, cover) => key + keyPart(cover), 0);

function placesFor(shape: number): number[] {
  const places: number[] = [];
  for (let row = shape; row; row = stepped(row, 1)) {
    for (let place = row; place; place = stepped(place, 3)) places.push(place);
  }
  return places;
}

export function arrange(lying: number, standing: number): Arrangements {
  const shapes = [CAO_CAO, ...new Array<number>(lying).fill(LYING), ...new Array<number>(standing).fill(STANDING)];
  const options = shapes.map(placesFor);
  const slots = shapes.length;
  const covers: number[] = [];
  const free: number[] = [];
  const keys: number[] = [];
  const chosen: number[] = [];

  const place = (slot: number, taken: number, earliest: number): void => {
    if (slot === slots) {
      covers.push(...chosen);
      free.push(ALL_CELLS & ~taken);
      keys.push(keyOf(chosen));
      return;
    }
    for (let i = shapes[slot] === shapes[slot - 1] ? earliest : 0; i < options[slot].length; i++) {
      chosen[slot] = options[slot][i];
      if (!(chosen[slot] & taken)) place(slot + 1, taken | chosen[slot], i + 1);
    }
  };
  place(0, 0, 0);

  const byKey = new Map(keys.map((key, arrangement) => [key, arrangement]));
  const cover = Int32Array.from(covers);
  const next = new Int32Array(cover.length * 4).fill(-1);
  cover.forEach((cells, handle) => {
    const arrangement = Math.floor(handle / slots);
    for (let direction = 0; direction < 4; direction++) {
      const moved = stepped(cells, direction);
      if (!moved || moved & ~(free[arrangement] | cells)) continue;
      const reached = byKey.get(keys[arrangement] - keyPart(cells) + keyPart(moved)) ?? 0;
      next[handle * 4 + direction] = cover.indexOf(moved, reached * slots);
    }
  });
  return {
    count: free.length,
    slots,
    free: Int32Array.from(free),
    cover,
    next,
    find: (each) => byKey.get(keyOf(each)) ?? -1,
  };
}
