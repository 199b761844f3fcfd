import { constants, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { cellName } from "../board/cells.ts";
import { reviewGame } from "../play/review.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { createEngines } from "./engines.ts";
import type { Answer, Job } from "./jobs.ts";

// On Linux this lowers just this thread, so that a search never takes a core from a move.
try {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // A sandbox may forbid it.
}

const engines = createEngines((workerData as { dataDir?: string }).dataDir);

function work(job: Job): Answer<Job> {
  const { puzzle, board } = openBoard(job.board);
  const solver = engines[puzzle.kind];
  if (job.kind === "review") return reviewGame(puzzle, solver, board, job.done, job.budgetMs, () => performance.now());
  const held = board.pieces.findIndex((piece) => cellName(piece) === job.inHand);
  return (
    solver.solve(board, { unit: puzzle.parUnit, budgetMs: job.budgetMs, lastPiece: held < 0 ? undefined : held }) ??
    null
  );
}

parentPort?.on("message", (job: Job) => parentPort?.postMessage({ answer: work(job) }));
