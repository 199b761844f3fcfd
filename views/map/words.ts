import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Delay } from "../../src/play/journey.ts";
import type { Counts, HallMap, Road } from "../../src/puzzles/map.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { inParUnit } from "../board/words.ts";
import type { Visit } from "../shared/visit.ts";

/** A wanderer's road can have thousands of turns. */
const MOST_TURNS_TOLD = 20;

export function inDigits({ language }: Visit, count: number | string): string {
  return BigInt(count).toLocaleString(language);
}

export function hallName(t: Catalogue, { exit }: HallMap, hall: number): string {
  return hall === exit ? t.map.exit : t.map.hall(hall + 1);
}

export function countSentences(visit: Visit, { positions, solutions, par }: Counts): string[] {
  const { map } = visit.t;
  return [map.positions(inDigits(visit, positions)), ...(par ? [map.solutions(inDigits(visit, solutions))] : [])];
}

export function delayWords(t: Catalogue, puzzle: Puzzle, map: HallMap, { hall, moves, lost }: Delay): string {
  const [spent, place] = [inParUnit(t, puzzle, moves), hallName(t, map, hall)];
  if (map.halls[hall].deadEnd) return t.map.spentInDeadEnd(spent, place);
  return t.map.lostIn(spent, place, inParUnit(t, puzzle, lost));
}

export function roadWords(t: Catalogue, map: HallMap, { through }: Road): string {
  const last = through.slice(-MOST_TURNS_TOLD).map((hall) => hallName(t, map, hall));
  return t.map.yourRoad(last, through.length > MOST_TURNS_TOLD);
}

/** What is true of every game: the shortest road, and what no road can avoid. */
export function mazeWords(t: Catalogue, puzzle: Puzzle, map: HallMap): string[] {
  const { shortest, passages, halls } = map;
  if (!shortest) return [t.map.noExit];
  const name = (hall: number) => hallName(t, map, hall);
  const doors = passages.filter(({ unavoidable }) => unavoidable).map(({ ends }) => ends);
  const needed = [...halls.keys()].filter((hall) => halls[hall].unavoidable && !doors.flat().includes(hall));
  return [
    t.map.shortest(shortest.through.slice(0, -1).map(name), inParUnit(t, puzzle, shortest.halls.length - 1)),
    ...doors.map(([from, to]) => t.map.mustPassDoor(name(from), name(to))),
    ...(needed.length > 0 ? [t.map.mustPass(needed.map(name))] : []),
  ];
}

/** What kind of place a hall is. */
export function kindWords({ map: words }: Catalogue, map: HallMap, hall: number): string[] {
  if (hall === map.exit) return [words.isExit];
  if (hall === 0) return [words.isStart];
  if (map.halls[hall].deadEnd) return [words.isDeadEnd];
  return map.shortest?.through.includes(hall) ? [words.isOnRoad] : [];
}
