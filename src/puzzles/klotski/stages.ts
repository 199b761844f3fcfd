import { advance, type Board, type Goal, type Piece, type Step } from "../../board/board.ts";
import { areaOf } from "../../board/forms.ts";
import { suits } from "../../board/goal.ts";
import type { Stage } from "../solver.ts";
import { techniqueIn } from "./manoeuvres.ts";
import { klotskiRules } from "./rules.ts";

// Cuts a solution into stages for teaching, by dynamic programming over the cost of each possible stage. A stage costs
// more the further its length is from IDEAL, and least when it ends with a move of a piece that stands out.

const SHORTEST = 8;
const IDEAL = 12;
const LONGEST = 20;
/** The extra cost of each move by which a stage is too short or too long. */
const COST_OF_MISFIT = 120;

/** The best ending is a move of one of the goal's pieces, such as Cao Cao, and the next best a lying general's. */
function costOfEnding({ goal, lettered }: Board, piece: Piece): number {
  const area = areaOf(piece);
  if (lettered ? goal.pieces.some((wanted) => suits(piece, wanted)) : area === 4) return 0;
  if (area === 1) return 400;
  return area === 2 && piece.h === 2 ? 150 : 10;
}

function costOfLength(length: number): number {
  return (length - IDEAL) ** 2 + COST_OF_MISFIT * Math.max(SHORTEST - length, length - LONGEST, 0);
}

/** Gives the goal of the stage that passes through these boards, if it has one that is fit to be set. */
type GoalOf = (boards: readonly Board[]) => Goal | undefined;

/** Cuts a solution, which is move text with a space between moves. The last stage has the start's own goal. */
export function* cutIntoStages(start: Board, solution: string, goalOf: GoalOf): Generator<Stage> {
  const texts = solution.split(" ").filter(Boolean);
  const boards = [start];
  const moves = texts.map((text, i): Step[] => {
    const { value: steps, problem } = klotskiRules.readMove(boards[i], text);
    if (problem) throw new Error(`A solution has an impossible move (${problem.code}).`);
    boards.push(advance(boards[i], steps));
    return steps;
  });
  const endsFrom = rankEnds(moves.map(([{ piece }]) => costOfEnding(start, start.pieces[piece])));

  function stageFrom(from: number): { end: number; goal: Goal } {
    for (const end of endsFrom(from)) {
      const goal = end === moves.length ? start.goal : goalOf(boards.slice(from, end + 1));
      if (goal) return { end, goal: { pieces: goal.pieces, gaps: goal.gaps } };
    }
    throw new Error("The end of a solution always ends a stage.");
  }

  for (let from = 0; from < moves.length; ) {
    const { end, goal } = stageFrom(from);
    const technique = start.lettered ? undefined : techniqueIn(boards[from], moves.slice(from, end));
    yield { goal, tiles: [], technique, text: texts.slice(from, end).join(" "), length: end - from };
    from = end;
  }
}

/**
 * Gives the places at which a stage could end, best first, for any place at which it begins. They are worked out from
 * the end of the solution, so that asking again at the end of one stage gives the same stages after it.
 */
function rankEnds(endings: readonly number[]): (from: number) => number[] {
  const costFrom = Array<number>(endings.length + 1).fill(0);
  const cost = (from: number, end: number) => costOfLength(end - from) + endings[end - 1] + costFrom[end];
  const endsFrom = (from: number) =>
    Array.from({ length: endings.length - from }, (_, i) => from + i + 1).sort((a, b) => cost(from, a) - cost(from, b));
  for (let from = endings.length - 1; from >= 0; from--) costFrom[from] = cost(from, endsFrom(from)[0]);
  return endsFrom;
}
