import { NAMED_LEVELS } from "../../src/puzzles/klotski/levels.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { startServer } from "../support/processes.ts";
import { percentile, report } from "./report.ts";

const COUNT = 20;

async function timeGet(visitor, address) {
  const began = performance.now();
  const { bytes, status } = await visitor.get(address);
  if (status !== 200) throw new Error(`${address} gave ${status}.`);
  return { ms: performance.now() - began, size: bytes.length };
}

const median = (results) =>
  `${percentile(
    results.map(({ ms }) => ms),
    0.5,
  ).toFixed(1)} ms`;

/** Times the pictures for links' previews, and the server's other replies while they are made. */
export async function benchPictures() {
  const server = await startServer({ RATE_LIMITS: "off" });
  const me = server.visitor();
  const random = seeded(1);
  const deals = (side) =>
    Array.from({ length: COUNT }, () =>
      SIZED_PUZZLE.writeLinkBoard(SIZED_PUZZLE.deals.deal({ width: side, height: side }, random)),
    );
  const levels = NAMED_LEVELS.slice(0, COUNT).map(({ board }) => board.replaceAll("/", "-").replaceAll(".", "0"));
  await me.get("/");
  report("the first picture, which starts the worker", median([await timeGet(me, "/pictures/both.jpg")]));
  for (const [name, boards] of Object.entries({ Klotski: levels, "4×4": deals(4), "10×10": deals(10) })) {
    const made = [];
    for (const board of boards) made.push(await timeGet(me, `/pictures/${board}.jpg`));
    const largest = Math.round(Math.max(...made.map(({ size }) => size)) / 1000);
    report(
      `a new ${name} picture, median; the largest`,
      `${median(made)}; ${largest} kB`,
      "off the main thread; 300 kB",
    );
  }
  const repeat = async (address) => {
    const results = [];
    for (let i = 0; i < COUNT; i++) results.push(await timeGet(me, address));
    return median(results);
  };
  report("a cached picture, median", await repeat(`/pictures/${deals(4)[0]}.jpg`));
  const quiet = await repeat("/manifest.json");
  const queued = Promise.all(deals(5).map((board) => me.get(`/pictures/${board}.jpg`)));
  report(`a small reply while ${COUNT} pictures wait, median`, await repeat("/manifest.json"), `${quiet} with none`);
  await queued;
  await server.stop("SIGTERM");
}
