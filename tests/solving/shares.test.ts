import { EventEmitter } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { servicesFor } from "../../src/actions/shares.ts";
import { linkedGame } from "../../src/play/game.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { FairQueue } from "../../src/solving/fair-queue.ts";
import { reviewJob, solveJob } from "../../src/solving/jobs.ts";
import { createSolver } from "../../src/solving/solver.ts";
import { SolverBusy, WorkerQueue } from "../../src/solving/worker-queue.ts";
import { wanderingGame } from "../support/wandering.ts";

const [ANN, BEN, CAI] = ["ann", "ben", "cai"];

function filled(capacity, jobs) {
  const queue = new FairQueue(capacity);
  const dropped = jobs.flatMap(([player, job]) => queue.add(player, job) ?? []);
  const order = [];
  for (let job = queue.take(); job; job = queue.take()) order.push(job);
  return { order: order.join(" "), dropped: dropped.join(" ") };
}
const from = (player, names) => names.split(" ").map((name) => [player, name]);

test("players take turns", () => {
  const jobs = [...from(ANN, "a1 a2 a3"), ...from(BEN, "b1"), ...from(CAI, "c1 c2")];
  expect(filled(9, jobs).order).toBe("a1 b1 c1 a2 c2 a3");
});

test("a full queue takes a place from whoever has most", () => {
  expect(filled(3, [...from(ANN, "a1 a2 a3 a4"), ...from(BEN, "b1")])).toEqual({ order: "a1 b1 a2", dropped: "a4 a3" });
});

test("a queue that is full of single jobs turns the newcomer away", () => {
  expect(filled(2, [...from(ANN, "a"), ...from(BEN, "b"), ...from(CAI, "c")])).toEqual({ order: "a b", dropped: "c" });
});

test("each cookie is one player, and all visitors without a cookie are one more", () => {
  const queue = new FairQueue(9);
  const solver = {
    ask: (job, _urgent, player) => queue.add(player, job),
    peek: (job, player) => queue.add(player, job),
  };
  const solverOf = (player, returning) => servicesFor({ solver }, { player, returning }).solver;
  solverOf("new 1", false).ask("n1");
  solverOf("new 2", false).peek("n2");
  solverOf(ANN, true).ask("a");
  solverOf(BEN, true).peek("b");
  expect(Array.from({ length: 4 }, () => queue.take())).toEqual(["n1", "a", "b", "n2"]);
});

/** A queue whose worker replies only when the test says. */
function byHand() {
  const sent = [];
  const logged = [];
  const worker = Object.assign(new EventEmitter(), { postMessage: (message) => sent.push(message), terminate() {} });
  const queue = new WorkerQueue({
    spawn: () => worker,
    log: (line) => logged.push(line),
    longestQueue: 64,
    graceMs: 1e6,
  });
  onTestFinished(() => queue.close());
  return {
    sent,
    logged,
    worker,
    run: (kind, board, player, urgent = true) =>
      queue.run({ kind, board, budgetMs: 2000 }, urgent, player).catch((error) => error),
    reply(...replies) {
      for (const reply of replies) worker.emit("message", reply);
    },
  };
}
const DONE = { answer: null };

test("hints, background jobs and slices of one review take turns", () => {
  const { sent, run, reply } = byHand();
  run("review", "r1", ANN);
  run("review", "r2", BEN);
  run("solve", "par", BEN, false);
  for (const hint of ["h1", "h2", "h3"]) run("solve", hint, CAI);
  reply("paused", DONE, DONE, DONE, "paused", DONE, DONE);
  expect(sent.map(({ board, kind }) => board ?? kind).join(" ")).toBe("r1 h1 par h2 resume h3 resume r2");
});

test("one player's many reviews take little of another's time, and none of a hint's", () => {
  const { sent, run, reply } = byHand();
  for (let i = 0; i < 50; i++) run("review", "greedy", ANN);
  run("review", "modest", BEN);
  run("solve", "hint", CAI);
  reply(DONE, DONE, DONE);
  const budget = (name) => sent.findLast(({ board }) => board === name).budgetMs;
  expect([budget("hint"), budget("modest")]).toEqual([2000, 1600]);
  expect(budget("greedy")).toBeLessThan(200);
});

test("a worker's failure is logged, and ends the review that it had half done", async () => {
  const { run, reply, worker, logged } = byHand();
  const asked = [run("review", "r", ANN), run("solve", "h", BEN)];
  reply("paused");
  worker.emit("error", new Error("out of memory"));
  expect(await Promise.all(asked)).toEqual([expect.any(SolverBusy), expect.any(SolverBusy)]);
  expect(logged).toEqual([expect.stringContaining("out of memory")]);
});

function realSolver() {
  const solver = createSolver();
  onTestFinished(() => solver.close());
  return solver;
}
const setupOf = (side, seed) => readBoard(wanderingGame(side, 2000, seed).board).value;
/** Gives a job far more time than a test may take. */
const endless = (job) => ({ ...job, budgetMs: 3_600_000 });

test("a lookup is answered beside a search that has no end", async () => {
  const solver = realSolver();
  const search = solver.ask(endless(solveJob(setupOf(10, 1)))).catch(() => {});
  expect(await Promise.race([search, solver.ask(solveJob(setupOf(3, 1)))])).toMatchObject({ optimal: true });
});

test("a real review lets a search through, and then gives a whole answer", async () => {
  const solver = realSolver();
  const setup = setupOf(6, 1);
  const game = linkedGame(setup, readMoves(setup.puzzle, setup.board, wanderingGame(6, 2000, 1).moves).value);
  const review = solver.ask(reviewJob(game), true, ANN);
  const hint = solver.ask({ ...solveJob(setupOf(6, 2)), budgetMs: 5 }, true, BEN);
  expect(await Promise.race([review, hint])).toHaveProperty("text");
  expect((await review).distances.filter(Number.isFinite)).toHaveLength(game.attempt.position.moves + 1);
});
