import { expect, test } from "vitest";
import { advance, withPlaces } from "../../src/board/board.ts";
import { heroOf, isWon } from "../../src/board/goal.ts";
import { readLettered } from "../../src/puzzles/klotski/blocks/text.ts";
import { klotski } from "../../src/puzzles/klotski/index.ts";
import { createSurveyor } from "../../src/puzzles/klotski/map/index.ts";
import { distanceToRoad } from "../../src/puzzles/map.ts";
import { intoMoves, possibleMoves, replayMoves, writeMoves } from "../../src/puzzles/moves.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { findLevel, LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { explore, fewest, keyOf, neighbours, randomPuzzle } from "../support/plain-blocks.ts";

const surveyor = createSurveyor();
const survey = (board, options) => surveyor(board, { most: 200_000, detail: "doors", ...options });
const level = (slug) => openBoard(findLevel(slug).board).board;

test("横刀立马 has the positions, solutions, rooms and doors that were measured independently", () => {
  const { counts } = survey(level("heng-dao-li-ma"));
  expect(counts).toMatchObject({ positions: 25_955, won: 964, par: 81, solutions: "256", onShortest: 191 });
  expect(counts).toMatchObject({
    rooms: 411,
    doors: 445,
    largeRooms: 21,
    roomsOnShortest: 17,
    furthest: { moves: 93 },
  });
  expect(Math.round((100 * counts.inLargeRooms) / counts.positions)).toBe(74);
});

/** The same counts, from the plain search. */
function plainCounts(text, positions) {
  const goal = text.split(" to ")[1];
  const next = (key, unit) =>
    neighbours(positions.get(key).grid, unit).map((way) => ({ ...way, key: keyOf(way.next, goal) }));
  const par = fewest(positions);
  const ways = new Map([[[...positions.keys()][0], 1]]);
  for (const [key, { depth }] of positions)
    for (const other of new Set(next(key).map((way) => way.key)))
      if (positions.get(other).depth === depth + 1) ways.set(other, (ways.get(other) ?? 0) + ways.get(key));
  const wins = [...positions].filter(([, { won }]) => won).map(([key]) => key);
  const toGo = new Map(wins.map((key) => [key, 0]));
  for (const [key, moves] of toGo) for (const way of next(key)) if (!toGo.has(way.key)) toGo.set(way.key, moves + 1);
  const counts = {
    positions: positions.size,
    won: wins.length,
    par: par ?? null,
    solutions: String(wins.reduce((sum, key) => sum + (positions.get(key).depth === par ? ways.get(key) : 0), 0)),
    onShortest: [...toGo].filter(([key, moves]) => positions.get(key).depth + moves === par).length,
  };

  const [hero, more] = new Set(goal.match(/[A-Za-z]/g));
  const furthest = Math.max(0, ...toGo.values());
  if (more || hero !== hero.toUpperCase()) return { counts, furthest };
  const roomOf = new Map();
  for (const first of positions.keys()) {
    const room = new Set(roomOf.has(first) ? [] : [first]);
    for (const key of room) for (const way of next(key)) if (way.letter !== hero) room.add(way.key);
    for (const key of room) roomOf.set(key, first);
  }
  const doors = [...roomOf].flatMap(([key, room]) =>
    next(key, "steps").flatMap((way) => (way.letter === hero ? [room, roomOf.get(way.key)].sort().join("|") : [])),
  );
  return { counts: { ...counts, rooms: new Set(roomOf.values()).size, doors: new Set(doors).size }, furthest };
}

test("the counts of random puzzles agree with a plain search, and those with one piece to deliver get a map", () => {
  const random = seeded(6);
  const seen = { mapped: 0, unsolvable: 0, counted: 0 };
  for (let i = 0; i < 400; i++) {
    const text = randomPuzzle(random);
    const positions = explore(text, "moves", 300);
    if (!positions) continue;
    const board = readLettered(text);
    const { counts, map } = survey(board);
    const plain = plainCounts(text, positions);
    expect([counts, counts.furthest?.moves ?? 0], text).toMatchObject([plain.counts, plain.furthest]);
    expect(!!map, text).toBe(heroOf(board) >= 0 && !isWon(board));
    if (map) checkMap(board, map, counts, text);
    seen[map ? (map.shortest ? "mapped" : "unsolvable") : "counted"]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

/** Every position is in one hall, the road goes by passages, and every passage has a door that can be played through. */
function checkMap(start, map, counts, name) {
  const { halls, passages, shortest, exit } = map;
  expect(
    halls.reduce((sum, { positions }) => sum + positions, 0),
    name,
  ).toBe(counts.positions);
  if (shortest) expect([shortest.halls.length - 1, shortest.through.at(-1)], name).toEqual([counts.par, exit]);
  expect(shortest?.through.slice(0, -1) ?? [0], name).toEqual([...(shortest?.through.slice(1) ?? [0]).keys()]);
  for (const hall of halls.keys()) {
    if (hall === exit) continue;
    const { visit } = survey(start, { hall });
    const others = passages.flatMap(({ ends }) => (ends.includes(hall) ? ends.filter((end) => end !== hall) : []));
    expect(visit.doors.map(({ to }) => to).sort(), name).toEqual(others.sort());
    expect(
      visit.doors.some(({ leads }) => leads === "nearer"),
      name,
    ).toBe(!!shortest);
    // The best door's last move may run on into a third hall, and is then counted on both sides.
    const [best] = visit.doors;
    if (shortest) expect([0, 1], name).toContain(best.moves + best.toGo - visit.toGo);
    const from = withPlaces(start, visit.places);
    for (const { to, text, places } of visit.doors) {
      const through = advance(from, replayMoves(klotski, from, text));
      expect([through.pieces, isWon(through)], name).toEqual([withPlaces(start, places).pieces, to === exit]);
    }
  }
}

const SAMPLE = LEVELS.filter(
  ({ board, slug }, i) => (i % 23 === 0 || slug === "opening-171") && heroOf(openBoard(board).board) >= 0,
);

test.each(SAMPLE.map(({ slug }) => slug))("the map of %s is whole, and no road runs through a hall", (slug) => {
  const { map, counts } = survey(level(slug));
  checkMap(level(slug), map, counts, slug);
  expect(map.halls.length).toBeLessThanOrEqual(19);
  for (const { ends } of map.passages)
    for (const [hall, place] of map.halls.entries())
      if (!ends.includes(hall))
        expect(distanceToRoad(place, ...ends.map((end) => map.halls[end]))).toBeGreaterThan(0.4);
});

test.each(["courtyard-12", "courtyard-29", "pennant"])(
  "what the map of %s says is true of games that wander",
  (slug) => {
    const start = level(slug);
    const random = seeded(7);
    const moves = [];
    let board = start;
    for (let i = 0; i < 4000 && !isWon(board); i++) {
      const all = possibleMoves(klotski, board);
      const ofHero = all.filter(([{ piece }]) => piece === heroOf(start));
      const choice = ofHero.length > 0 && random() < 0.3 ? ofHero : all;
      moves.push(choice[Math.floor(random() * choice.length)]);
      board = advance(board, moves.at(-1));
    }
    const { map, played } = survey(start, { done: writeMoves(klotski, start, moves) });
    expect([played.halls.length, new Set(played.through).size > 3]).toEqual([
      intoMoves(klotski, moves.flat()).length + 1,
      true,
    ]);
    const legs = played.through.slice(1).map((hall, i) => [played.through[i], hall]);
    for (const leg of legs)
      expect(map.passages.some(({ ends }) => leg.every((hall) => ends.includes(hall)))).toBe(true);
    // Whoever goes into the dead ends comes out where they went in.
    const outside = played.through.flatMap((hall, i) => (map.halls[hall].deadEnd ? [] : { hall, i }));
    for (const [n, { hall, i }] of outside.entries())
      if (n > 0 && outside[n - 1].i < i - 1) expect(hall).toBe(outside[n - 1].hall);
    // Whoever is past a door that every way needs has been through it.
    for (const { ends } of map.passages.filter(({ unavoidable }) => unavoidable))
      if (played.through.includes(ends[1])) expect(legs).toContainEqual(ends);
  },
);

test("a position and its mirror image are in the same hall", () => {
  const start = level("heng-dao-li-ma");
  const [left, right] = ["a5R a3D b3L", "d5L d3D b3R"].map((done) => survey(start, { done }));
  expect([left.map.mirrored, left.played]).toEqual([true, right.played]);
  expect(survey(level("pennant")).map.mirrored).toBe(false);
});

test("a puzzle with more positions than may be listed is not surveyed", () => {
  expect(createSurveyor()(level("pennant"), { most: 1397, detail: "counts" })).toBeUndefined();
});
