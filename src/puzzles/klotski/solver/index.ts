import type { Board } from "../../../board/board.ts";
import type { Unit } from "../../puzzle.ts";
import type { PuzzleSolver, Solution, SolveOptions } from "../../solver.ts";
import { guideFrom, stageGoal } from "../stage-goal.ts";
import { cutIntoStages } from "../stages.ts";
import { measureDistances, type Table, UNSOLVABLE } from "./distances.ts";
import { type Layout, Layouts, pieceSetOf } from "./layouts.ts";
import { maskOf } from "./masks.ts";
import { surroundingsIn } from "./surroundings.ts";

// The classic puzzle's solver. A set of pieces has few enough layouts to number them all (layouts.ts), and to store each one's
// distance from a win (distances.ts). A shortest solution then comes from always moving to a layout that is one nearer.
// An exercise's goal gets a table of its own, which is not kept.

/** Room for the six ten-piece sets and a few others. The largest table takes about 2 MB. */
const MOST_TABLES = 10;

export function createKlotskiSolver(): PuzzleSolver {
  const tables = new Map<string, Table>();

  function tableFor(board: Board, unit: Unit): Table {
    const set = pieceSetOf(board);
    const key = `${set.lying} ${set.standing} ${set.soldiers} ${unit}`;
    const layouts = tables.get(key)?.layouts ?? new Layouts(set);
    const table = tables.get(key) ?? { layouts, distances: measureDistances(layouts, unit) };
    // A Map keeps its order, so the first key is the one used longest ago.
    tables.delete(key);
    tables.set(key, table);
    if (tables.size > MOST_TABLES) tables.delete([...tables.keys()][0]);
    return table;
  }

  function cut(table: Table, start: Board, solution: string): ReturnType<typeof cutIntoStages> {
    const guideAt = guideFrom((board) => surroundingsIn(table, board));
    return cutIntoStages(start, solution, (boards) => stageGoal(boards, guideAt(boards[0])));
  }

  return {
    stages(board, { goal, lastPiece }) {
      const { layouts, distances } = tableFor(board, "moves");
      const table = { layouts, distances: goal ? measureDistances(layouts, "moves", goal) : distances };
      const solution = descend(table, board, { unit: "moves", lastPiece });
      return cut(table, { ...board, goal: goal ?? board.goal }, solution?.text ?? "");
    },

    cut: (start, solution) => cut(tableFor(start, "moves"), start, solution),

    deal(like, length, pick) {
      const { layouts, distances } = tableFor(like, "moves");
      const found = [...distances.keys()].filter((index) => distances[index] === length);
      return found.length > 0 ? layouts.write(layouts.at(found[Math.floor(pick * found.length)])) : undefined;
    },

    prepare: (board, unit) => void tableFor(board, unit),

    solve: (board, options) => descend(tableFor(board, options.unit), board, options),
  };
}

/** A shortest way to the table's goal. Undefined if there is none. */
function descend(
  table: Table,
  board: Board,
  { unit, lastPiece, firstMoveOnly }: Omit<SolveOptions, "budgetMs">,
): Solution | undefined {
  const { layouts, distances } = table;
  let layout = layouts.of(board);
  let length = distances[layouts.index(layout.arrangement, layout.soldiers)];
  if (length === UNSOLVABLE) return undefined;

  const moves: string[] = [];
  let lastMoved = unit === "moves" && lastPiece !== undefined ? maskOf(board.pieces[lastPiece]) : 0;
  for (let left = length; left > 0 && !(firstMoveOnly && moves.length); left--, lastMoved = 0) {
    const best = closerNeighbour(table, layout, unit, left, lastMoved);
    // Moving the same piece again does not count as a new move.
    if (layouts.foundFrom[best] === lastMoved) length--;
    moves.push(layouts.writeMove(layout, best));
    layout = { arrangement: layouts.foundArrangement[best], soldiers: layouts.foundSoldiers[best] };
  }
  return { text: moves.join(" "), length, optimal: true };
}

/** A neighbour that is one nearer the goal, reached by the piece that moved last if possible. */
function closerNeighbour(
  { layouts, distances }: Table,
  layout: Layout,
  unit: Unit,
  distance: number,
  lastMoved: number,
): number {
  const found = layouts.neighbours(layout.arrangement, layout.soldiers, unit);
  let best = -1;
  for (let i = 0; i < found; i++) {
    if (distances[layouts.index(layouts.foundArrangement[i], layouts.foundSoldiers[i])] >= distance) continue;
    if (!lastMoved || layouts.foundFrom[i] === lastMoved) return i;
    if (best < 0) best = i;
  }
  return best;
}
