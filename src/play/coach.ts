import { advance, type Board, type Step, withPlaces, writePlaces } from "../board/board.ts";
import { intoMoves, replayMoves, writeMoves } from "../puzzles/moves.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Solution } from "../puzzles/solver.ts";
import type { Path } from "./attempt.ts";
import { type Game, withAttempt, withCoaching } from "./game.ts";
import { type PastMove, pastMoves, recentMoves } from "./history.ts";
import { moveFacts, type Report } from "./report.ts";

/** The piece that moved last, if any has. */
export function lastPiece(game: Game): number | undefined {
  return recentMoves(game, 1)[0]?.steps.at(-1)?.piece;
}

/** What is left of the kept plan, if the board is anywhere along it. */
export function restOfPlan(game: Game): Step[] | undefined {
  return game.attempt.coaching.plan && restOfPath(game, game.attempt.coaching.plan);
}

/** What is left of some moves from the position in `places`, if the board is anywhere along them. */
export function restOfPath(
  { setup: { puzzle, board: start }, attempt: { position } }: Game,
  { places, text }: Path,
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

/**
 * The rest of the stored plan, as a solution. Where par counts moves, the shortest way depends on which piece moved
 * last. The classic puzzle's tables are then simply asked again. A search may take seconds, and one that proves nothing
 * could lead the player in circles, so a lettered board keeps its plan for as long as that can be true.
 */
export function keptSolution(game: Game): Solution | undefined {
  const { puzzle, board } = game.setup;
  const { position, coaching } = game.attempt;
  const { plan } = coaching;
  const steps = puzzle.parUnit === "steps" || board.lettered ? restOfPlan(game) : undefined;
  if (!steps || !plan) return undefined;
  const moves = intoMoves(puzzle, steps);
  const text = writeMoves(puzzle, position.board, moves);
  if (puzzle.parUnit === "steps") return { text, length: steps.length, optimal: plan.optimal };
  const planned = replayMoves(puzzle, withPlaces(board, plan.places), plan.text);
  const cameAlong = planned.at(-steps.length - 1)?.piece === lastPiece(game);
  if (plan.optimal && !cameAlong) return undefined;
  return { text, length: moves.length - (carriesOn(game, steps) ? 1 : 0), optimal: plan.optimal };
}

/** Whether these steps begin by continuing the player's last move, so that the first adds nothing to the count. */
export function carriesOn(game: Game, steps: readonly Step[]): boolean {
  return game.setup.puzzle.parUnit === "moves" && steps.length > 0 && steps[0].piece === lastPiece(game);
}

/** The kept plan, and the parts of earlier plans that the player followed. */
export function adviceOf({ attempt: { coaching } }: Game): Path[] {
  return [...(coaching.followed ?? []), ...(coaching.plan ? [coaching.plan] : [])];
}

export function advisedMoves(game: Game, moves: readonly PastMove[]): number[] {
  return movesAlong(game.setup.puzzle, game.setup.board, adviceOf(game), moves);
}

/** The indices of the moves that lie wholly along these paths. */
export function movesAlong(puzzle: Puzzle, start: Board, paths: readonly Path[], moves: readonly PastMove[]): number[] {
  if (paths.length === 0) return [];
  const advice = new Set(
    paths.flatMap(({ places, text }) => {
      const from = withPlaces(start, places);
      return stepKeys(from, replayMoves(puzzle, from, text));
    }),
  );
  return moves.flatMap(({ before, steps }, i) => (stepKeys(before, steps).every((key) => advice.has(key)) ? [i] : []));
}

const MOST_FOLLOWED = 100;

/** The parts of the game that followed advice. They outlive the plan, because an estimated review needs them. */
export function followedAdvice(game: Game): Path[] | undefined {
  const { puzzle } = game.setup;
  const { coaching } = game.attempt;
  if (!coaching.plan || (puzzle.parUpFront && coaching.plan.optimal)) return coaching.followed;
  const moves = pastMoves(game);
  const stretches: { from: Board; moves: Step[][] }[] = [];
  advisedMoves(game, moves).forEach((index, i, all) => {
    if (all[i - 1] !== index - 1) stretches.push({ from: moves[index].before, moves: [] });
    stretches[stretches.length - 1].moves.push(moves[index].steps);
  });
  return stretches
    .slice(-MOST_FOLLOWED)
    .map(({ from, moves: made }) => ({ places: writePlaces(from), text: writeMoves(puzzle, from, made) }));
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
  if (keptSolution(game)) return withAttempt(game, { helped: true });
  const plan = { ...solution, places: writePlaces(game.attempt.position.board) };
  return withCoaching(withAttempt(game, { helped: true }), { plan, followed: followedAdvice(game) });
}

export function giveHint(game: Game, solution: Solution): { game: Game; report: Report } {
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  const moves = intoMoves(puzzle, replayMoves(puzzle, position.board, solution.text));
  const hint = { move: puzzle.writeMove(position.board, moves[0]), remaining: solution.length };
  const planned = withPlan(game, solution);
  return {
    game: withCoaching(withAttempt(planned, { position: { ...position, selected: null } }), { hint }),
    report: {
      kind: "hint",
      move: moveFacts(position.board, moves[0]),
      remaining: solution.length,
      optimal: solution.optimal,
      free: moves.length > solution.length,
    },
  };
}
