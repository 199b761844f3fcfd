import type { Passage } from "../../map.ts";

// What can be said for certain about the ways between halls. A map has few, so each fact is found by blocking one hall
// or one passage, and seeing what can still be reached.

export interface Halls {
  /** By hall. */
  neighbours: number[][];
  exit?: number;
}

/** In the order of how many passages away they are. */
function reach({ neighbours }: Halls, from: readonly number[], isShut: (a: number, b: number) => boolean): number[] {
  const found = new Set(from);
  for (const hall of found) for (const next of neighbours[hall]) if (!isShut(hall, next)) found.add(next);
  return [...found];
}

/** Whether a player who goes from one hall into the next can get out without coming back. */
export function leadsOut(halls: Halls, from: number, into: number): boolean {
  return reach(halls, [into], (_, next) => next === from).includes(halls.exit ?? -1);
}

/** A hall is a dead end if some other hall stands between it and both the start and the exit. */
export function isDeadEnd(halls: Halls, hall: number): boolean {
  const { neighbours, exit } = halls;
  if (exit === undefined) return false;
  return [...neighbours.keys()].some((shut) => {
    const ends = [0, exit].filter((end) => end !== shut);
    return shut !== hall && !reach(halls, ends, (_, next) => next === shut).includes(hall);
  });
}

export function isUnavoidable(halls: Halls, hall: number): boolean {
  const { exit } = halls;
  return (
    exit !== undefined && hall !== 0 && hall !== exit && !reach(halls, [0], (_, next) => next === hall).includes(exit)
  );
}

export function passagesOf(halls: Halls): Passage[] {
  const { neighbours, exit } = halls;
  const order = reach(halls, [0], () => false);
  const rank = (hall: number) => (hall === exit ? order.length : order.indexOf(hall));
  return order.flatMap((a) =>
    neighbours[a]
      .filter((b) => rank(b) > rank(a))
      .map((b): Passage => {
        const without = reach(halls, [0], (from, to) => from === a && to === b);
        return { ends: [a, b], unavoidable: exit !== undefined && !without.includes(exit) };
      }),
  );
}
