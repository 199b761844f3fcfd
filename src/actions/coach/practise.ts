import { advance, type Step } from "../../board/board.ts";
import type { Game } from "../../play/game.ts";
import { lengthOf, type PastMove } from "../../play/history.ts";
import { type Outcome, positionsToPractise, type Question, readTry, type Try } from "../../play/practice.ts";
import { costs, firstMove, type Review } from "../../play/review.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { PROVABLE_CELLS } from "../../puzzles/solver.ts";
import { measureJob, solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** Sets a reviewed game's next costly position from `from` on, and judges a try at it. Undefined if none is left. */
export async function practise(
  services: Services,
  { game: { puzzle }, moves, review }: { game: Game; moves: PastMove[]; review: Review | null },
  from: number,
  tried: Try,
): Promise<Question | undefined> {
  const [at, ...later] = review ? positionsToPractise(costs(puzzle, moves, review), from) : [];
  if (at === undefined) return undefined;
  const setup = { puzzle, board: moves[at].before };
  const byMethod = !!review?.method;
  const [stage] = byMethod ? await services.solver.ask(stagesJob(setup, { most: 1 })) : [];

  async function outcome(): Promise<Outcome> {
    if (at !== from) return { kind: "asked" };
    if (tried.show) {
      const way = stage ?? (await services.solver.ask(solveJob(setup)));
      return { kind: "shown", steps: firstMove(puzzle, setup.board, way?.text ?? "") };
    }
    const attempt = readTry(puzzle, setup.board, tried);
    if (attempt.kind !== "moved") return attempt;
    return { ...attempt, kind: (await isRight(services, setup, attempt.steps, byMethod)) ? "right" : "wrong" };
  }
  return { at, played: moves[at], later, tiles: stage?.tiles ?? [], outcome: await outcome() };
}

/** A move is right if it loses nothing by the method, or lies on a way that is proved shortest. */
async function isRight({ solver }: Services, setup: Setup, steps: Step[], byMethod: boolean): Promise<boolean> {
  const { puzzle, board } = setup;
  if (byMethod) {
    if ((await solver.ask(measureJob(setup, steps)))?.costs[0] === 0) return true;
    if (board.width * board.height > PROVABLE_CELLS) return false;
  }
  const here = await solver.ask(solveJob(setup));
  const next = await solver.ask(solveJob({ puzzle, board: advance(board, steps) }));
  return !!here && !!next && next.length + lengthOf(puzzle, { before: board, steps }) <= here.length;
}
