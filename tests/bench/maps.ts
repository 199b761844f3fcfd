import { hasMap } from "../../src/play/journey.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { createSolver } from "../../src/solving/solver.ts";
import { createSite } from "../support/site.ts";
import { percentile, report } from "./report.ts";

const GZIP = { "accept-encoding": "gzip" };
/** A classic tray with over half a million positions. */
const LARGE = "VCCS/VCCS/HHSS/V.../V..S";

async function timedPage(solver, board) {
  const me = createSite({ solver, limiter: undefined }).visitor();
  const began = performance.now();
  const address = `/play/map?board=${encodeURIComponent(board)}`;
  while (!(await me.get(address)).find("#map[data-positions]"));
  const ms = performance.now() - began;
  return { ms, page: await me.get(address), bytes: (await me.get(address, GZIP)).bytes.length };
}

export async function benchMaps() {
  const solver = createSolver();
  const cold = await timedPage(solver, "feng-hui-lu-zhuan");
  const runs = [];
  for (const { slug, board } of LEVELS.filter((_, i) => i % 5 === 0))
    if (hasMap(openBoard(board))) runs.push(await timedPage(solver, slug));
  const times = runs.map(({ ms }) => ms);
  const median = percentile(times, 0.5);
  report(
    "峰回路转, starting the worker",
    `${cold.ms.toFixed(0)} ms`,
    `${(cold.ms / median).toFixed(1)}× the median; target: 1,000 ms`,
  );
  report(`${runs.length} levels: median and slowest`, `${median.toFixed(0)} and ${Math.max(...times).toFixed(0)} ms`);
  report("the largest page, gzipped", `${Math.max(...runs.map(({ bytes }) => bytes))} bytes`, "target: 40,000");
  const large = await timedPage(solver, LARGE);
  report(`${large.page.find("#map").getAttribute("data-positions")} positions`, `${large.ms.toFixed(0)} ms`);
  await solver.close();
}
