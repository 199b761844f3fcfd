import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { SOLVER_WORKER } from "../../src/server/paths.ts";
import { solveJob } from "../../src/solving/jobs.ts";
import { createSolver } from "../../src/solving/solver.ts";
import { diskCache } from "../../src/solving/table-cache.ts";
import { SolverBusy } from "../../src/solving/worker-queue.ts";

const [ONE, TWO, THREE] = ["..../..../.CC./.CC./....", "..../..../CC../CC../....", "CC../CC../..../..../...."].map(
  (text) => solveJob(openBoard(text)),
);

function solverWith(options) {
  const solver = createSolver(undefined, options);
  onTestFinished(() => solver.close());
  return solver;
}

test("a full queue turns a job away, and takes it later", async () => {
  const solver = solverWith({ longestQueue: 1 });
  const results = await Promise.allSettled([ONE, TWO, THREE].map((job) => solver.ask(job)));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
  expect((await solver.ask(THREE)).length).toBe(1);
});

test("a dead worker is replaced", async () => {
  const workers = [];
  const solver = solverWith({ spawn: () => workers[workers.push(new Worker(SOLVER_WORKER, { workerData: {} })) - 1] });
  await solver.ask(ONE);
  await workers[0].terminate();
  await expect.poll(() => solver.ask(TWO).catch(() => undefined)).toMatchObject({ length: 1 });
  expect(workers).toHaveLength(2);
});

test("a worker that never answers is given up on", async () => {
  const solver = solverWith({ graceMs: 0, spawn: () => new Worker("setInterval(() => {}, 1000)", { eval: true }) });
  await expect(solver.ask(ONE)).rejects.toBeInstanceOf(SolverBusy);
});

test("a damaged or unwritable cache costs only a rebuild", () => {
  const folder = mkdtempSync(join(tmpdir(), "tables-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let builds = 0;
  const load = (where) => [...diskCache(where)("table", () => Uint8Array.of(1, 2, ++builds))];
  expect([load(folder), load(folder)]).toEqual([
    [1, 2, 1],
    [1, 2, 1],
  ]);
  writeFileSync(join(folder, "table.bin"), "x", { flag: "a" });
  expect(load(folder)).toEqual([1, 2, 2]);
  expect(load(join(folder, "table.bin", "below a file"))).toEqual([1, 2, 3]);
});

test("an answer that a crowd cut short is replaced by a better one", async () => {
  // This worker's solution is shorter the more time it has.
  const code = `const { parentPort } = require("node:worker_threads");
    parentPort.on("message", (job) => parentPort.postMessage({ answer: { length: 3000 - job.budgetMs, optimal: false } }));`;
  const solver = solverWith({ spawn: () => new Worker(code, { eval: true }) });
  const jobs = [ONE, TWO, THREE].map((job) => ({ ...job, budgetMs: 1000 }));
  const [, hurried] = await Promise.all(jobs.map((job) => solver.ask(job)));
  expect([hurried.length, (await solver.ask(jobs[1])).length]).toEqual([2200, 2000]);
});
