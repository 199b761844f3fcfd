import { partialGoal } from "../../board/goal.ts";
import { restOfPlan } from "../../play/coach.ts";
import { type Game, setupNow } from "../../play/game.ts";
import { type PastMove, withBoards } from "../../play/history.ts";
import { placeStages, type SolutionStage } from "../../play/solution-stages.ts";
import { cutJob } from "../../solving/jobs.ts";
import { helpAllowed, type OpenGame } from "../games/open-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { type ReviewedGame, review } from "./review.ts";

/** A GET cannot mark a game as helped. So until the player has asked for help in a turn, the page only offers it. */
type Offered<T> = ActionResult<{ kind: "offer" } | ({ kind: "shown" } & T)>;

export async function openSolution(
  { solver }: Services,
  open: OpenGame,
): Promise<Offered<{ game: Game; moves: PastMove[]; stages: SolutionStage[] }>> {
  const { game } = open.saved;
  if (!open.owned) return { problem: { code: "ownerOnly" } };
  if (game.attempt.won) return { problem: { code: "alreadyWon" } };
  if (open.contest) return { problem: { code: open.contest.secret ? "roundUnderWay" : "timeUp" } };
  if (!helpAllowed(open)) return { problem: { code: "noHelp" } };
  const steps = restOfPlan(game);
  if (!steps) return { value: { kind: "offer" } };
  const { puzzle, board } = setupNow(game);
  const moves = withBoards(puzzle, board, steps);
  const text = puzzle.joinMoves(moves.map((move) => puzzle.writeMove(move.before, move.steps)));
  // An exercise is one stage already.
  const stages = partialGoal(game.setup.board) ? [] : await solver.ask(cutJob({ puzzle, board }, text));
  return { value: { kind: "shown", game, moves, stages: placeStages(puzzle, moves, stages) } };
}

export async function openReview(services: Services, open: OpenGame, wait: boolean): Promise<Offered<ReviewedGame>> {
  return withheld(open) ?? { value: { kind: "shown", ...(await review(services, open.saved.game, wait)) } };
}

/** A review and a map are help until the game is over. Gives what to answer instead, unless they may be shown. */
export function withheld(open: OpenGame): ActionResult<{ kind: "offer" }> | undefined {
  const { attempt } = open.saved.game;
  if (open.contest?.secret) return { problem: { code: "roundUnderWay" } };
  if (attempt.won || open.contest) return undefined;
  if (!open.owned) return { problem: { code: "afterTheWin" } };
  if (!helpAllowed(open)) return { problem: { code: "noHelp" } };
  return attempt.helped ? undefined : { value: { kind: "offer" } };
}

/** A frozen link has no owner to mark as helped, so only a win can be reviewed. */
export async function reviewFrozenGame(
  services: Services,
  game: Game,
  wait: boolean,
): Promise<ActionResult<ReviewedGame>> {
  return game.attempt.won ? { value: await review(services, game, wait) } : { problem: { code: "afterTheWin" } };
}
