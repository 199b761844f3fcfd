import type { Cell, Size } from "../../../board/board.ts";
import { distanceToRoad } from "../../map.ts";
import { seeded } from "../../random.ts";

// Places the halls by simulated annealing, on a honeycomb of sites that has the shape of an upright page. So every map
// fits a phone and a sheet of paper, whatever the shape of its graph, and no two halls can overlap. The seed is fixed,
// so a puzzle's map is always the same.

/** Empty sites leave room for the roads, and for scenery. */
const SITES_A_HALL = 1.5;
/** A road must pass at least this far from the middle of another hall. */
const CLEARANCE = 0.52;
const TRIES = 10;
const ROUNDS = 400;
const HEAT = { first: 15, last: 0.5 };
/** A passage costs the square of its length. The shortest road's passages count for more, both in length and crossings. */
const COST = { onRoad: 2.6, crossing: 5, throughHall: 35, lowStart: 1.5, highExit: 4 };

export interface Link {
  ends: readonly [number, number];
  onRoad: boolean;
}

/**
 * Hall 0 goes towards the top, and `exit` towards the bottom. Undefined if some road would have to pass through a hall,
 * where it would look like a door that is not there.
 */
export function layOut(
  halls: number,
  links: readonly Link[],
  exit: number | undefined,
): (Size & { places: Cell[] }) | undefined {
  const sites = honeycomb(halls);
  const bottom = sites[sites.length - 1].y;
  const random = seeded(1);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const sitesWhere = (test: (site: Cell) => boolean) => [...sites.keys()].filter((i) => test(sites[i]));
  const near = sites.map((a) => sitesWhere((b) => Math.hypot(a.x - b.x, a.y - b.y) < 2.1));
  const passed = sites.map((a) =>
    sites.map((b) => sitesWhere((c) => c !== a && c !== b && distanceToRoad(c, a, b) < CLEARANCE)),
  );
  const passages = links.map(({ ends: [a, b], onRoad }) => ({ a, b, weight: onRoad ? COST.onRoad : 1 }));
  const touching = Array.from({ length: halls }, (_, hall) => passages.filter(({ a, b }) => a === hall || b === hall));
  // An empty site holds a number past the last hall's, so that moving a hall is always a swap.
  const siteOf = [...sites.keys()];
  const hallOn = [...sites.keys()];
  const at = (hall: number) => sites[siteOf[hall]];

  /** All the costs in which a hall has a part. */
  function costOf(hall: number): number {
    if (hall >= halls) return 0;
    let cost = hall === 0 ? COST.lowStart * at(hall).y : hall === exit ? COST.highExit * (bottom - at(hall).y) : 0;
    for (const { a, b } of passages) if (passed[siteOf[a]][siteOf[b]].includes(siteOf[hall])) cost += COST.throughHall;
    for (const { a, b, weight } of touching[hall]) {
      const from = at(a);
      const to = at(b);
      cost += ((from.x - to.x) ** 2 + (from.y - to.y) ** 2) * weight;
      for (const site of passed[siteOf[a]][siteOf[b]]) if (hallOn[site] < halls) cost += COST.throughHall;
      for (const other of passages)
        if (cross(from, to, at(other.a), at(other.b))) cost += COST.crossing * weight * other.weight;
    }
    return cost;
  }

  function swap(a: number, b: number): void {
    [siteOf[a], siteOf[b]] = [siteOf[b], siteOf[a]];
    hallOn[siteOf[a]] = a;
    hallOn[siteOf[b]] = b;
  }

  function anneal(): { cost: number; isClear: boolean; places: Cell[] } {
    for (let round = 0; round < ROUNDS; round++) {
      const heat = HEAT.first * (HEAT.last / HEAT.first) ** (round / ROUNDS);
      for (let hall = 0; hall < halls; hall++) {
        // A hall belongs beside its neighbours, so it tries a site near one of them.
        const { a = hall, b = hall } = pick(touching[hall]) ?? {};
        const other = hallOn[pick(near[siteOf[a === hall ? b : a]])];
        const before = costOf(hall) + costOf(other);
        swap(hall, other);
        if (costOf(hall) + costOf(other) - before > -heat * Math.log(random())) swap(hall, other);
      }
    }
    const all = [...touching.keys()];
    const isClear = passages.every(({ a, b }) => passed[siteOf[a]][siteOf[b]].every((site) => hallOn[site] >= halls));
    return { cost: all.reduce((sum, hall) => sum + costOf(hall), 0), isClear, places: all.map(at) };
  }

  let best = anneal();
  for (let tries = 1; tries < TRIES; tries++) {
    const next = anneal();
    if (next.isClear === best.isClear ? next.cost < best.cost : next.isClear) best = next;
  }
  if (!best.isClear) return undefined;
  const { places } = best;
  const [left, top] = [Math.min(...places.map(({ x }) => x)), Math.min(...places.map(({ y }) => y))];
  const shifted = places.map(({ x, y }) => ({ x: x - left, y: y - top }));
  return {
    width: Math.max(...shifted.map(({ x }) => x)),
    height: Math.max(...shifted.map(({ y }) => y)),
    places: shifted,
  };
}

/** Every other row is one site shorter, and lies between its neighbours' sites. */
function honeycomb(halls: number): Cell[] {
  const columns = halls <= 6 ? 3 : halls <= 12 ? 4 : 5;
  const rows = Math.max(2, Math.ceil((halls * SITES_A_HALL) / (columns - 0.5)));
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns - (y % 2) }, (_, i) => ({ x: i + (y % 2) / 2, y })),
  ).flat();
}

const turn = (a: Cell, b: Cell, c: Cell): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Roads that only share a hall do not cross. */
function cross(a: Cell, b: Cell, c: Cell, d: Cell): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}
