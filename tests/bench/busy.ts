import { setTimeout as sleep } from "node:timers/promises";
import { Layouts } from "../../src/puzzles/klotski/solver/layouts.ts";
import { PIECE_SETS } from "../support/piece-sets.ts";
import { startServer } from "../support/processes.ts";
import { Connection, drive, rawPost, seatPlayers } from "./driver.ts";
import { percentile, report } from "./report.ts";

async function timeHint(page, afterMs) {
  const connection = new Connection(page.visitor.origin);
  await sleep(afterMs);
  const began = performance.now();
  await connection.send(rawPost(page, "rev=0&do=hint"));
  connection.socket.destroy();
  return Math.round(performance.now() - began);
}

/** Times moves and hints while the solver is busy, then measures memory after it has built every kind of table. */
export async function benchBusy() {
  const server = await startServer({ RATE_LIMITS: "off" });
  const players = await seatPlayers(server, 20);
  const p99 = async (until) => percentile((await drive(players, { everyMs: 100, until })).latencies, 0.99);
  await drive(players, { until: sleep(8000) });
  const quiet = await p99(sleep(3000));

  const deals = await Promise.all(Array.from({ length: 40 }, () => server.visitor().get("/numbers/5x5")));
  const others = await Promise.all(["3x3", "4x4"].map((size) => server.visitor().get(`/numbers/${size}`)));
  const asking = deals.map((page) => timeHint(page, 200));
  const hints = others.map((page) => timeHint(page, 400));
  const busy = await p99(Promise.all(asking));
  const [small, large] = await Promise.all(hints);
  const given = (await Promise.all(deals.map((page) => page.reload()))).filter((page) =>
    page.find("[data-hint]"),
  ).length;
  report(
    `moves beside 40 cold 5×5 hints (${given} given)`,
    `p99 ${busy.toFixed(1)} ms`,
    `${quiet.toFixed(1)} ms when quiet`,
  );

  report("a cold 3×3 hint behind them", `${small} ms`, `a cold 4×4 hint: ${large} ms; target: 500 ms for 3×3`);

  const visitor = server.visitor();
  for (const size of ["3x3", "4x4", "3x5", "2x8", "6x6", "10x10"])
    await (await visitor.get(`/numbers/${size}`)).type("hint");
  for (const layouts of PIECE_SETS.values().map((set) => new Layouts(set))) {
    if (layouts.count) await (await visitor.get(`/play?board=${layouts.write(layouts.at(0))}`)).type("par");
  }
  report("peak memory after every piece set and six sizes", `${server.peakMemory()} MB`, "target: 300 MB");
  await server.stop();
}
