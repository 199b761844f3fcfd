import { readFile } from "node:fs/promises";
import { createGrid, shorten } from "../../src/puzzles/numbers/solver/grid.ts";
import { createNumberSolver } from "../../src/puzzles/numbers/solver/index.ts";
import { createLookup } from "../../src/puzzles/numbers/solver/lookup.ts";
import { lastCorner, Placement } from "../../src/puzzles/numbers/solver/placement.ts";
import { deal, toTiles } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { noCache } from "../../src/puzzles/table-cache.ts";
import { plainShortest, readTiles } from "./plain-numbers.ts";
import { mean, report, timed } from "./report.ts";

const NO_DEADLINE = 600_000;
const average = (runs, key) => mean(runs.map((run) => run[key]));
const slowest = (runs) => Math.max(...runs.map(({ ms }) => ms)).toFixed(0);
const whole = (number) => Math.round(number).toLocaleString("en");

function deals(width, height, count) {
  const size = { width, height };
  const random = seeded(1000 + width * 16 + height);
  return Array.from({ length: count }, () => ({ size, tiles: toTiles(deal(size, random)) }));
}

/** A header row, then a board and its fewest steps a line. */
async function readBoards(path) {
  const lines = (await readFile(path, "utf8")).trim().split("\n").slice(1);
  return lines.map((line) => line.split("\t")).map(([text, fewest]) => ({ ...readTiles(text), fewest: +fewest }));
}

function solveAll(solver, boards, budget) {
  return boards.map((board) => {
    solver.prepare(board.size);
    const started = performance.now();
    const { path, optimal, nodes } = solver.solve(board.size, board.tiles, budget);
    const ms = performance.now() - started;
    if (optimal && board.fewest && path.length !== board.fewest) throw new Error(`Wrong proof for ${board.tiles}`);
    return { ...board, steps: path.length, optimal, nodes, ms };
  });
}

function rowByRow(boards) {
  const grid = createGrid(boards[0].size);
  const lookup = createLookup(lastCorner(grid), noCache);
  const starts = boards.map(({ tiles }) => Uint8Array.from(tiles));
  const steps = mean(starts.map((tiles) => shorten(grid, tiles, new Placement(grid, tiles).finish(lookup)).length));
  return `row by row: ${steps.toFixed(0)} steps`;
}

function againstPlain(what, runs) {
  const plain = timed(() => runs.map(({ size, tiles }) => plainShortest(size, tiles))) / runs.length;
  const ratio = plain / average(runs, "ms");
  report(what, `${ratio.toFixed(0)}× as fast`, `plain Manhattan IDA*: ${plain.toFixed(1)} ms`);
}

/** Without the published boards, which are TSV files, it uses seeded deals. */
export async function benchNumbers({ korf, felner }: { korf?: string; felner?: string } = {}) {
  let bytes = 0;
  const countingCache = (_name, build) => {
    const table = build();
    bytes += table.length;
    return table;
  };
  const solver = createNumberSolver(countingCache, () => performance.now());
  function tables(side, target) {
    bytes = 0;
    const ms = timed(() => solver.prepare({ width: side, height: side }));
    report(`${side}×${side} tables`, `${(bytes / 1e6).toFixed(1)} MB in ${whole(ms)} ms`, target);
  }

  tables(3, "");
  const small = solveAll(solver, deals(3, 3, 2000), 0);
  report("3×3, 2,000 seeded deals", `${(average(small, "ms") * 1000).toFixed(0)} µs`, "target: a lookup");
  againstPlain("3×3, the last 200 of them", small.slice(-200));

  tables(4, "target: at most 5 MB in about 2 s");
  const fourSets = [["100 seeded deals", deals(4, 4, 100)]];
  if (korf) fourSets.push(["Korf's 100", await readBoards(korf)]);
  let four = [];
  for (const [name, boards] of fourSets) {
    four = solveAll(solver, boards, NO_DEADLINE);
    report(
      `4×4, ${name}, ${four.filter(({ optimal }) => optimal).length} proved`,
      `${whole(average(four, "nodes"))} nodes, ${average(four, "ms").toFixed(1)} ms`,
      `target on Korf's: 400,000 nodes, about 20 ms; slowest ${slowest(four)} ms`,
    );
  }
  againstPlain("4×4, the 15 easiest of those", four.toSorted((a, b) => a.nodes - b.nodes).slice(0, 15));

  tables(5, "");
  const five = felner ? await readBoards(felner) : deals(5, 5, 15);
  for (const [budget, target] of [
    [200, 1.04],
    [1000, 1.025],
  ]) {
    const runs = solveAll(solver, five, budget);
    const steps = average(runs, "steps");
    report(
      `5×5 in ${budget} ms, ${felner ? "Korf and Felner's boards" : "seeded deals (fewest unknown)"}`,
      `${steps.toFixed(1)} steps${felner ? `, ${(steps / average(runs, "fewest")).toFixed(3)}× fewest` : ""}`,
      `target: ${target}× fewest; slowest ${slowest(runs)} ms; ${rowByRow(five)}`,
    );
  }

  for (const [width, height, count, target] of [
    [6, 6, 10, "195 steps"],
    [7, 7, 10, "330 steps"],
    [8, 8, 2, "a solution"],
    [10, 10, 2, "a solution"],
    [10, 3, 2, "a solution"],
    [2, 10, 2, "a solution"],
  ]) {
    const boards = deals(width, height, count);
    const runs = solveAll(solver, boards, 900);
    report(
      `${width}×${height} in 900 ms, ${count} seeded deals`,
      `${average(runs, "steps").toFixed(1)} steps`,
      `target: ${target} within 1 s; slowest ${slowest(runs)} ms; ${rowByRow(boards)}`,
    );
  }

  for (const side of [4, 5, 10]) {
    const boards = deals(side, side, 50);
    const runs = solveAll(solver, boards, 0);
    const figure = `${average(runs, "steps").toFixed(0)} steps, ${average(runs, "ms").toFixed(1)} ms`;
    report(`${side}×${side} with no budget, 50 seeded deals`, figure, rowByRow(boards));
  }
}
