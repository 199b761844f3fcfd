import { advance, type Board, type Step, withPlaces, writePlaces } from "../board/board.ts";
import { intoMoves, replayMoves, writeMoves } from "../puzzles/moves.ts";
import type { Solution } from "../puzzles/solver.ts";
import type { Game } from "./game.ts";
import { type PastMove, recentMoves } from "./history.ts";
import { moveFacts, type Report } from "./report.ts";

/** The piece that moved last, if any has. */
export function lastPiece(game: Game): number | undefined {
  return recentMoves(game, 1)[0]?.steps.at(-1)?.piece;
}

/** What is left of the kept plan, if the board is anywhere along it. */
export function restOfPlan(game: Game): Step[] | undefined {
  return game.coaching.plan && restOfPath(game, game.coaching.plan);
}

/** What is left of some moves from the position in `places`, if the board is anywhere along them. */
export function restOfPath(
  { puzzle, start, position }: Game,
  { places, text }: { places: string; text: string },
): Step[] | undefined {
  let board = withPlaces(start, places);
  const steps = replayMoves(puzzle, board, text);
  const here = writePlaces(position.board);
  let reached = -1;
  steps.forEach((step, i) => {
    if (writePlaces(board) === here) reached = i;
    board = advance(board, [step]);
  });
  return reached < 0 ? undefined : steps.slice(reached);
}

/** The kept plan as a solution from here. A length in moves depends on the piece in hand, so it is asked afresh. */
export function keptSolution(game: Game): Solution | undefined {
  const { puzzle, position, coaching } = game;
  const steps = puzzle.parUnit === "steps" ? restOfPlan(game) : undefined;
  if (!steps || !coaching.plan) return undefined;
  return {
    text: writeMoves(puzzle, position.board, intoMoves(puzzle, steps)),
    length: steps.length,
    optimal: coaching.plan.optimal,
  };
}

/** Whether these steps begin by carrying on the player's last move, which then counts for nothing more. */
export function carriesOn(game: Game, steps: readonly Step[]): boolean {
  return game.puzzle.parUnit === "moves" && steps.length > 0 && steps[0].piece === lastPiece(game);
}

/** The indices of the moves that lie wholly along the kept plan. */
export function advisedMoves({ puzzle, start, coaching: { plan } }: Game, moves: readonly PastMove[]): number[] {
  if (!plan) return [];
  const from = withPlaces(start, plan.places);
  const advice = new Set(stepKeys(from, replayMoves(puzzle, from, plan.text)));
  return moves.flatMap(({ before, steps }, i) => (stepKeys(before, steps).every((key) => advice.has(key)) ? [i] : []));
}

/** Names each step together with the board that it is made on. */
function stepKeys(from: Board, steps: readonly Step[]): string[] {
  let board = from;
  return steps.map((step) => {
    const key = `${writePlaces(board)} ${step.piece} ${step.direction}`;
    board = advance(board, [step]);
    return key;
  });
}

export function withPlan(game: Game, solution: Solution): Game {
  // A plan that is being followed keeps its beginning, so that the review knows which moves were advice.
  const plan = keptSolution(game) ? game.coaching.plan : { ...solution, places: writePlaces(game.position.board) };
  return { ...game, helped: true, coaching: { ...game.coaching, plan } };
}

export function giveHint(game: Game, solution: Solution): { game: Game; report: Report } {
  const { puzzle, position } = game;
  const moves = intoMoves(puzzle, replayMoves(puzzle, position.board, solution.text));
  const hint = { move: puzzle.writeMove(position.board, moves[0]), remaining: solution.length };
  const planned = withPlan(game, solution);
  return {
    game: { ...planned, position: { ...position, selected: null }, coaching: { ...planned.coaching, hint } },
    report: {
      kind: "hint",
      move: moveFacts(position.board, moves[0]),
      remaining: solution.length,
      optimal: solution.optimal,
      free: moves.length > solution.length,
    },
  };
}
