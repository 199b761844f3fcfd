import { advance, type Board } from "../../board/board.ts";
import { goalOfShapes } from "../../board/goal.ts";
import type { Stage } from "../solver.ts";
import { klotskiRules } from "./rules.ts";
import { type Shape, shapeOf } from "./text.ts";

// Cuts a solution into stages for teaching, by dynamic programming over the cost of each possible stage. A stage costs
// more the further its length is from IDEAL, and least when it ends with a move of Cao Cao or a lying general.

const SHORTEST = 8;
const IDEAL = 12;
const LONGEST = 20;
const COST_OF_ENDING: Record<Shape, number> = { C: 0, H: 10, V: 150, S: 400 };
/** The extra cost of each move by which a stage is too short or too long. */
const COST_OF_MISFIT = 120;

function costOfLength(length: number): number {
  return (length - IDEAL) ** 2 + COST_OF_MISFIT * Math.max(SHORTEST - length, length - LONGEST, 0);
}

/** Cuts a solution, which is move text with a space between moves. */
export function cutIntoStages(start: Board, solution: string): Stage[] {
  const moves = solution.split(" ").filter(Boolean);
  const boards = [start];
  const movers = moves.map((move, i) => {
    const { value: steps, problem } = klotskiRules.readMove(boards[i], move);
    if (problem) throw new Error(`A solution has an impossible move (${problem.code}).`);
    boards.push(advance(boards[i], steps));
    return shapeOf(start.pieces[steps[0].piece]);
  });

  // Worked out from the end, so that asking again at the end of one stage gives the same stages after it.
  const best = boards.map(() => ({ cost: 0, end: moves.length }));
  for (let from = moves.length - 1; from >= 0; from--) {
    best[from].cost = Number.POSITIVE_INFINITY;
    for (let end = from + 1; end <= moves.length; end++) {
      const cost = costOfLength(end - from) + COST_OF_ENDING[movers[end - 1]] + best[end].cost;
      if (cost < best[from].cost) best[from] = { cost, end };
    }
  }

  const stages: Stage[] = [];
  for (let from = 0; from < moves.length; from = best[from].end) {
    const { end } = best[from];
    stages.push({
      goal: goalOfShapes(boards[end]),
      tiles: [],
      text: moves.slice(from, end).join(" "),
      length: end - from,
    });
  }
  return stages;
}
