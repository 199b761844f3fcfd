import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advance, slide } from "../../src/board/board.ts";
import { cellName } from "../../src/board/cells.ts";
import { DIRECTIONS } from "../../src/board/direction.ts";
import { isWon } from "../../src/board/goal.ts";
import { activate, perform, redo, startAt, targets, undo } from "../../src/play/position.ts";
import { intoMoves, readMoves } from "../../src/puzzles/moves.ts";
import { numbers } from "../../src/puzzles/numbers/index.ts";
import { deal } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { HENG_DAO, klotskiNeighbours, solvableByInversions } from "../support/plain.ts";

/** The boards at each number of steps from a start, by the game's own `slide`. */
function layers(text) {
  const { puzzle, board } = openBoard(text);
  const seen = new Set([text]);
  const found = [[board]];
  for (const layer of found) {
    const next = [];
    for (const from of layer) {
      for (let piece = 0; piece < from.pieces.length; piece++) {
        for (const direction of DIRECTIONS) {
          const to = slide(from, { piece, direction }).value;
          if (to && seen.size < seen.add(puzzle.writeBoard(to)).size) next.push(to);
        }
      }
    }
    if (next.length) found.push(next);
  }
  return found;
}

describe("Klotski", () => {
  const { puzzle, board } = openBoard(HENG_DAO);
  const reachable = layers(HENG_DAO).flat();

  test("25,955 layouts are reachable from 横刀立马", () => expect(reachable).toHaveLength(25_955));

  test("clicks express exactly the moves that a plain search finds", () => {
    for (const from of reachable.filter((each, i) => i % 20 === 0 && !isWon(each))) {
      const byClicks = from.pieces.flatMap((piece) => {
        const { kind, position } = activate(puzzle, startAt(from), cellName(piece));
        if (kind !== "selected") return kind === "moved" ? [position] : [];
        return targets(puzzle, position).map((gap) => activate(puzzle, position, cellName(gap)).position);
      });
      const expected = klotskiNeighbours(puzzle.writeBoard(from), "moves").map(([, text]) => text);
      expect(new Set(byClicks.map((each) => puzzle.writeBoard(each.board)))).toEqual(new Set(expected));
    }
  });

  test("Guan Yu is the first lying general", () => {
    expect(board.pieces.slice(0, 6).map(({ name }) => name)).toEqual([
      "zhang-fei",
      "cao-cao",
      "zhao-yun",
      "ma-chao",
      "guan-yu",
      "huang-zhong",
    ]);
  });

  test("an impossible slide says why", () => {
    expect(slide(board, { piece: 1, direction: "U" }).problem).toMatchObject({ code: "edge" });
    expect(slide(board, { piece: 1, direction: "D" }).problem).toMatchObject({ code: "blocked", by: "guan-yu" });
  });
});

describe("number boards", () => {
  test("3×3 has the published number of boards at each distance", () => {
    expect(
      layers("1 2 3/4 5 6/7 8 0")
        .map((layer) => layer.length)
        .join(" "),
    ).toBe(
      "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2",
    );
  });

  test("move text names the way that the tile goes", () => {
    const { board } = openBoard("1 2 3/5 7 6/4 0 8");
    expect(isWon(advance(board, readMoves(numbers, board, "DRUL2").value.flat()))).toBe(true);
  });

  test("a far tile pushes those between, and any other moves nothing", () => {
    const start = startAt(openBoard("1 2 3/4 5 6/0 8 7").board);
    const { position } = activate(numbers, start, "c3");
    expect([numbers.writeBoard(position.board), position.moves, position.steps]).toEqual(["1 2 3/4 5 6/8 7 0", 1, 2]);
    for (const cell of ["b2", "a3"]) expect(activate(numbers, start, cell).kind).toBe("refused");
  });

  test("deals of every size are solvable by the inversion count, and not solved", () => {
    const random = seeded(7);
    for (let size = 0; size < 81 * 20; size++) {
      const board = deal({ width: 2 + (size % 9), height: 2 + (Math.floor(size / 9) % 9) }, random);
      expect(solvableByInversions(numbers.writeBoard(board))).toBe(true);
      expect(isWon(board)).toBe(false);
    }
  });

  test("the eleven 2×2 deals come up equally often", () => {
    const random = seeded(8);
    const deals = Array.from({ length: 11_000 }, () => numbers.writeBoard(deal({ width: 2, height: 2 }, random)));
    const counts = [...Map.groupBy(deals, String).values()].map((group) => group.length);
    expect(counts).toHaveLength(11);
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});

test.each([HENG_DAO, "SCC./.CC./HH../V.../V..S", "4 1 3 7/2 0 6 5/9 8 11 10"])(
  "on %s, counts match a recount, and undo and redo retrace every action",
  (text) => {
    const { puzzle, board } = openBoard(text);
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 40 }), (choices) => {
        const trail = [startAt(board)];
        const steps = [];
        for (const choice of choices) {
          const from = trail.at(-1);
          const routes = from.board.pieces.flatMap((_, piece) => puzzle.routes(from.board, piece));
          if (isWon(from.board)) break;
          steps.push(...routes[choice % routes.length]);
          trail.push(perform(puzzle, from, routes[choice % routes.length]).position);
        }
        let position = trail.at(-1);
        expect([position.moves, position.steps]).toEqual([intoMoves(puzzle, steps).length, steps.length]);
        for (const earlier of trail.toReversed().slice(1)) {
          position = undo(puzzle, position).position;
          expect({ ...position, undone: "" }).toEqual(earlier);
        }
        while (position.undone) position = redo(puzzle, position).position;
        expect(position).toEqual(trail.at(-1));
      }),
      { seed: 1 },
    );
  },
);

test("under another goal, Cao Cao on b4 stops nothing, and a route ends where that goal is met", () => {
  const { puzzle, board } = openBoard("S.../..../..../.CC./.CC.");
  const ends = (start) => puzzle.routes(start, 0).map((steps) => cellName(advance(start, steps).pieces[0]));
  const goal = { pieces: [{ x: 0, y: 3, w: 1, h: 1 }], gaps: [] };
  expect(ends(board)).toEqual([]);
  expect(ends({ ...board, goal })).toEqual(expect.arrayContaining(["a4", "d5"]));
  expect(ends({ ...board, goal })).not.toContain("a5");
});
