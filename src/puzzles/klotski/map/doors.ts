import { advance, type Board, type Step, writePlaces } from "../../../board/board.ts";
import type { Door, HallVisit } from "../../map.ts";
import { intoMoves, writeMoves } from "../../moves.ts";
import { klotski } from "../index.ts";
import { stepsOf } from "../search/hops.ts";
import { Mover } from "../search/mover.ts";
import { positionOf } from "../search/table.ts";
import { type Hop, Trail } from "../search/trail.ts";
import { type Atlas, hallsAlong, solutionFrom } from "./atlas.ts";
import { leadsOut } from "./ways.ts";

/** The ways on from the hall that a board is in. */
export function visit(atlas: Atlas, board: Board): HallVisit {
  const { table, roomOf, hallOf, map } = atlas;
  const position = positionOf(table, board);
  const hall = hallOf[roomOf[position]];
  const toGo = (from: Board) => (map.shortest ? table.distances[positionOf(table, from)] : null);
  const ways = new Map(
    [...waysOut(atlas, position, hall)].map(([to, hops]) => [to, stepsOf(table.space, board, hops)]),
  );
  // The quickest way into a hall may come out on its far side, so the best door is taken as a shortest solution takes it.
  const best = bestWayOut(atlas, board, hall);
  if (best) ways.set(best.to, best.steps);

  function leads(to: number): Door["leads"] {
    if (to === best?.to) return "nearer";
    const isEarlierOnRoad = to < hall && map.shortest?.through.includes(hall);
    if (!map.shortest || (leadsOut(atlas, hall, to) && !isEarlierOnRoad)) return "round";
    return map.halls[to].deadEnd ? "deadEnd" : "back";
  }

  const doors = [...ways].map(([to, steps]): Door => {
    const moves = intoMoves(klotski, steps);
    const [text, beyond] = [writeMoves(klotski, board, moves), advance(board, steps)];
    return { to, leads: leads(to), text, moves: moves.length, places: writePlaces(beyond), toGo: toGo(beyond) };
  });
  const order = ["nearer", "round", "back", "deadEnd"];
  doors.sort((a, b) => order.indexOf(a.leads) - order.indexOf(b.leads) || a.to - b.to);
  return { hall, places: writePlaces(board), toGo: toGo(board), doors };
}

/** A shortest solution, as far as the move with which it leaves a hall for good. */
function bestWayOut(atlas: Atlas, board: Board, hall: number): { to: number; steps: Step[] } | undefined {
  const solution = solutionFrom(atlas.table, board);
  const halls = hallsAlong(atlas, board, solution);
  let made = halls.lastIndexOf(hall) + 1;
  const to = halls.at(made);
  if (to === undefined) return undefined;
  while (solution[made]?.piece === solution[made - 1].piece && halls[made + 1] === to) made++;
  return { to, steps: solution.slice(0, made) };
}

/**
 * A short way into each neighbouring hall, found by a breadth-first search that stays in this one. The goal's piece goes
 * a step at a time, since a longer move could pass through a third hall.
 */
function waysOut(
  { table, roomOf, hallOf, hero, neighbours, exit }: Atlas,
  from: number,
  hall: number,
): Map<number, Hop[]> {
  const { space, positions } = table;
  const stepper = new Mover(space, "steps");
  const trail = new Trail();
  const queue = [from];
  const seen = new Uint8Array(positions.size);
  const ways = new Map<number, Hop[]>();
  const wanted = hall === exit ? 0 : neighbours[hall].length;
  seen[from] = 1;
  for (let head = 0; head < queue.length && ways.size < wanted; head++) {
    for (const mover of [stepper, table.mover]) mover.load(positions.keys, queue[head] * space.keyWords);
    for (let slot = 0; slot < space.slots; slot++) {
      const mover = slot === hero ? stepper : table.mover;
      const found = mover.expand(slot);
      for (let i = 0; i < found; i++) {
        const next = positions.find(mover.keys, i * space.keyWords);
        if (seen[next]) continue;
        seen[next] = 1;
        const [hop, other] = [{ from: mover.spots[slot], to: mover.to[i] }, hallOf[roomOf[next]]];
        if (other === hall) {
          queue.push(next);
          trail.add(head, hop.from, hop.to);
        } else if (!ways.has(other)) ways.set(other, [...trail.wayTo(head), hop]);
      }
    }
  }
  return ways;
}
