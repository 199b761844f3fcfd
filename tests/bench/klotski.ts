import { measureDistances, UNSOLVABLE } from "../../src/puzzles/klotski/solver/distances.ts";
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { Layouts } from "../../src/puzzles/klotski/solver/layouts.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { PIECE_SETS } from "../support/piece-sets.ts";
import { HENG_DAO, solveKlotski } from "../support/plain.ts";
import { report, timed } from "./report.ts";

export function benchKlotski() {
  const build = (set) => timed(() => measureDistances(new Layouts(set), "moves"));
  const tenPiece = [0, 1, 2, 3, 4, 5].map((lying) => build({ lying, standing: 5 - lying, soldiers: 4 }));
  report("slowest ten-piece table", `${Math.max(...tenPiece).toFixed(0)} ms`, "target: about 200 ms");

  const solver = createKlotskiSolver();
  const { board } = openBoard(HENG_DAO);
  for (const unit of ["moves", "steps"]) {
    solver.prepare(board, unit);
    const plain = Math.min(...[1, 2, 3].map(() => timed(() => solveKlotski(HENG_DAO, unit))));
    const ours = timed(() => Array.from({ length: 2000 }, () => solver.solve(board, { unit }))) / 2000;
    report(
      `横刀立马, fewest ${unit}`,
      `${(ours * 1000).toFixed(0)} µs`,
      `${(plain / ours).toFixed(0)}× a hash-map search (${plain.toFixed(0)} ms); target: 100×`,
    );
  }

  const random = seeded(1);
  const layouts = new Layouts({ lying: 1, standing: 4, soldiers: 4 });
  const boards = Array.from(
    { length: 20_000 },
    () => openBoard(layouts.write(layouts.at(Math.floor(random() * layouts.count)))).board,
  );
  const hints = timed(() => boards.map((each) => solver.solve(each, { unit: "moves", firstMoveOnly: true })));
  report("a hint from a random position", `${((hints / boards.length) * 1000).toFixed(1)} µs`, "target: 50 µs");

  let [solvable, slowest] = [0, 0];
  for (const set of PIECE_SETS) {
    let distances;
    slowest = Math.max(
      slowest,
      timed(() => {
        distances = measureDistances(new Layouts(set), "moves");
      }),
    );
    solvable += distances.filter((distance) => distance !== UNSOLVABLE).length;
  }
  report("slowest table of all the piece sets", `${slowest.toFixed(0)} ms`, "target: about 2,000 ms");
  report("solvable layouts in all", solvable.toLocaleString("en"), "published: 28,913,089");
}
