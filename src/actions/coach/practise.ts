import { advance, type Step } from "../../board/board.ts";
import type { Game } from "../../play/game.ts";
import { lengthOf, type PastMove } from "../../play/history.ts";
import { type Drill, positionsToPractise, readTry, type Try, type TryResult } from "../../play/practice.ts";
import { costs, firstMove, type Review } from "../../play/review.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { PROVABLE_CELLS } from "../../puzzles/solver.ts";
import { measureJob, solveJob, stagesJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";

/** Finds the next costly move from `from` on, and judges the player's new try at it. Undefined if none is left. */
export async function practise(
  services: Services,
  {
    game: {
      setup: { puzzle },
    },
    moves,
    review,
  }: { game: Game; moves: PastMove[]; review: Review | null },
  from: number,
  tried: Try,
): Promise<Drill | undefined> {
  const [at, ...later] = review ? positionsToPractise(costs(puzzle, moves, review), from) : [];
  if (at === undefined) return undefined;
  const setup = { puzzle, board: moves[at].before };
  const byMethod = !!review?.method;
  const [stage] = byMethod ? await services.solver.ask(stagesJob(setup, { most: 1 })) : [];

  async function result(): Promise<TryResult> {
    if (at !== from) return { kind: "asked" };
    if (tried.show) {
      const way = stage ?? (await services.solver.ask(solveJob(setup)));
      return { kind: "shown", steps: firstMove(puzzle, setup.board, way?.text ?? "") };
    }
    const read = readTry(puzzle, setup.board, tried);
    if (read.kind !== "moved") return read;
    return { ...read, kind: (await isRight(services, setup, read.steps, byMethod)) ? "right" : "wrong" };
  }
  return { at, played: moves[at], later, tiles: stage?.tiles ?? [], result: await result() };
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
