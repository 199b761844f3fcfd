import type { Board } from "../../../board/board.ts";
import { intoMoves, writeMoves } from "../../moves.ts";
import {
  type Attempted,
  MOST_TABLED,
  type PuzzleSolver,
  SEARCH_BYTES,
  type SolveOptions,
  type Stage,
} from "../../solver.ts";
import { klotski } from "../index.ts";
import { guideFrom, stageGoal } from "../stage-goal.ts";
import { cutIntoStages } from "../stages.ts";
import { bestFirst, scorer } from "./best-first.ts";
import { stepsOf } from "./hops.ts";
import { type Search, shortest } from "./shortest.ts";
import { keyOf, type Space, spaceName, spaceOf, spotsOfPieces } from "./space.ts";
import { surroundingsIn } from "./surroundings.ts";
import { descend, positionOf, type Table, tableOf } from "./table.ts";
import type { Hop } from "./trail.ts";

// The solver for any block puzzle. A small puzzle gets a table (table.ts). Any other is searched for its shortest
// solution (shortest.ts) and, if that takes too much time or memory, for any solution at all (best-first.ts).

/** The tables that are kept hold this many positions between them, in about 15 MB. */
const MOST_KEPT = 500_000;
const MOST_TABLES = 100;
/** The part of its time that a search spends on finding the shortest solution. */
const SHARE_FOR_PROOF = 0.7;

export function createBlockSolver(now: () => number): Required<Pick<PuzzleSolver, "isQuick" | "solve" | "cut">> {
  /** The one used last comes first. */
  let tables: Table[] = [];

  function keptTable(board: Board): Table | undefined {
    const name = spaceName(board);
    return tables.find((table) => table.space.name === name && positionOf(table, board) >= 0);
  }

  function isQuick(board: Board): boolean {
    const table = keptTable(board) ?? tableOf(board, MOST_TABLED);
    if (!table) return false;
    let positions = 0;
    tables = [table, ...tables.filter((other) => other !== table)].filter((each, i) => {
      positions += each.positions.size;
      return positions <= MOST_KEPT && i < MOST_TABLES;
    });
    return true;
  }

  function solve(board: Board, options: SolveOptions): Attempted {
    const table = options.unit === "moves" ? keptTable(board) : undefined;
    if (!table) return search(board, options, now);
    const way = descend(table, board, options.lastPiece);
    return way && solutionOf(table.space, board, way, options, way.length);
  }

  function cut(start: Board, solution: string): Iterable<Stage> {
    const table = keptTable(start);
    const guideAt = guideFrom((board) => table && surroundingsIn(table, board));
    return cutIntoStages(start, solution, (boards) => stageGoal(boards, guideAt(boards[0])));
  }

  return { isQuick, solve, cut };
}

function search(board: Board, options: SolveOptions, now: () => number): Attempted {
  const { unit, budgetMs, lastPiece, mostBytes = SEARCH_BYTES } = options;
  const began = now();
  const space = spaceOf(board);
  const [start, goal] = [keyOf(space, board), board.goal.pieces];
  if (scorer(space, goal)(start, 0) === Number.POSITIVE_INFINITY) return undefined;
  const lastMoved = lastPiece === undefined ? undefined : spotsOfPieces(space, board)[lastPiece];
  const within = (ms: number): Search => {
    return { space, start, goal, unit, lastMoved, mustStop: (bytes) => bytes > mostBytes || now() - began > ms };
  };

  const outcome = shortest(within(budgetMs * SHARE_FOR_PROOF));
  if (outcome.kind === "none") return undefined;
  if (outcome.kind === "found") return solutionOf(space, board, outcome.hops, options, outcome.hops.length);
  const hops = bestFirst(within(budgetMs));
  return hops ? solutionOf(space, board, hops, options, outcome.least) : "unknown";
}

/** `least` is a length that no solution can beat. */
function solutionOf(space: Space, board: Board, hops: Hop[], options: SolveOptions, least: number): Attempted {
  const { unit, lastPiece, firstMoveOnly } = options;
  const isShortened = firstMoveOnly && unit === "moves";
  const steps = stepsOf(space, board, isShortened ? hops.slice(0, 1) : hops);
  // Moving the same piece again does not count as a new move.
  const free = lastPiece !== undefined && steps[0]?.piece === lastPiece ? 1 : 0;
  const length = unit === "moves" ? hops.length - free : steps.length;
  return { text: writeMoves(klotski, board, intoMoves(klotski, steps)), length, optimal: length <= least };
}
