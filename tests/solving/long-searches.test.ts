import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { solveJob, TOO_LARGE } from "../../src/solving/jobs.ts";
import { createSolver } from "../../src/solving/solver.ts";
import { OPEN, PENNANT, VAST } from "../support/plain-blocks.ts";

test("searches that never end on one puzzle hold up neither a small puzzle nor another large one", async () => {
  const code = `const { parentPort } = require("node:worker_threads");
    parentPort.on("message", ({ board, searches }) => {
      if (board !== "${PENNANT}" && !searches) parentPort.postMessage({ answer: "${TOO_LARGE}" });
      else if (board !== "${VAST}") parentPort.postMessage({ answer: { text: board, length: 1, optimal: true } });
    });`;
  const solver = createSolver(undefined, { spawn: () => new Worker(code, { eval: true }) });
  onTestFinished(() => solver.close());
  for (const lastMoved of [0, 1, 2]) solver.ask(solveJob(openBoard(VAST), lastMoved)).catch(() => {});
  for (const board of [PENNANT, OPEN]) expect((await solver.ask(solveJob(openBoard(board)))).text).toBe(board);
});
