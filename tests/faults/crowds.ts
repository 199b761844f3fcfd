import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FROM_BUNDLE, startServer } from "../support/processes.ts";
import { wanderingGame } from "../support/wandering.ts";

// Each scenario sends a crowd to a real server that has its rate limits on. The scenario throws if an ordinary player
// is turned away, and otherwise returns its measurements.

/** The command for a server that dies if one of its heaps outgrows 200 MB. */
const HEAP_CAPPED = FROM_BUNDLE.map((word) => word.replace("--v8-flags=", "--v8-flags=--max-old-space-size=200,"));

async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { value, ms: Math.round(performance.now() - began) };
}

const slowest = (results) => Math.max(...results.map(({ ms }) => ms));

async function winGame(server, side, steps, seed) {
  const { board, moves } = wanderingGame(side, steps, seed);
  const page = await (await server.visitor().get(`/play?board=${board}`)).type(moves);
  assert.equal(page.game.status, "won");
  return page;
}

async function timeHint(server, size) {
  const page = await server.visitor().get(`/numbers/${size}`);
  const hint = await timed(() => page.submit("#hint"));
  assert.ok(hint.value.find("[data-hint]"), `a ${size} hint was refused: ${hint.value.said}`);
  return hint;
}

/** Opens a review and reloads it until it has filled in. */
async function timeReview(visitor, address) {
  const shown = await timed(() => visitor.get(address));
  const filled = await timed(async () => {
    for (let page = shown.value, tries = 0; !page.html.includes('class="plot"'); page = await page.reload()) {
      assert.equal(page.status, 200);
      assert.ok(tries++ < 120, "the review never filled in");
      await sleep(1000);
    }
  });
  return { shown, filled: { ms: shown.ms + filled.ms } };
}

function reviewFigures(reviews) {
  const [shown, filled] = ["shown", "filled"].map((when) => slowest(reviews.map((review) => review[when])));
  return `shown within ${shown} ms and filled in within ${filled} ms`;
}

/** The server is new, so the 4×4 tables are being built when the first hint is asked for. */
async function classReviews() {
  const server = await startServer();
  const games = [];
  for (let seed = 1; seed <= 30; seed++) games.push(await winGame(server, 4, 200, seed));
  const reviews = Promise.all(games.map(({ visitor, address }) => timeReview(visitor, `${address}/review`)));
  const hints = [];
  for (const size of ["3x3", "3x3", "3x3", "4x4", "4x4"])
    hints.push(await sleep(700).then(() => timeHint(server, size)));
  const figures = reviewFigures(await reviews);
  const peak = server.peakMemory();
  await server.stop();
  const [small, large] = [hints.slice(0, 3), hints.slice(3)].map((some) => some.map(({ ms }) => ms).join(", "));
  return `3×3 hints in ${small} ms, 4×4 hints in ${large} ms (target: 1000); reviews ${figures}; ${peak} MB at most`;
}

/** One visitor asks for 20 new reviews a second, while other players ask for hints, a class, a race and a review. */
async function greedyVisitor(nextVisitor) {
  const server = await startServer();
  await timeHint(server, "4x4");
  const game = await winGame(server, 4, 200, 0);
  const asked = [];
  const asking = setInterval(() => {
    const { board, moves } = wanderingGame(4, 200, asked.length + 1);
    asked.push(nextVisitor(server).then((visitor) => visitor.get(`/play/review?board=${board}&moves=${moves}`)));
  }, 50);
  try {
    await sleep(5000);
    const hints = [];
    for (let i = 0; i < 10; i++) hints.push(await timeHint(server, i % 2 ? "4x4" : "3x3"));
    const made = [];
    for (const address of ["/classes/new", "/races/new"]) {
      const form = await server.visitor().get(address);
      made.push(await timed(() => form.submit("textarea[name=puzzles]", { title: "4B", puzzles: "3x3\n4x4\n4x4" })));
      assert.match(made.at(-1).value.address, /^\/(teacher\/|races\/(?!new))/);
    }
    const review = reviewFigures([await timeReview(game.visitor, `${game.address}/review`)]);
    return `10 hints within ${slowest(hints)} ms, a class and a race within ${slowest(made)} ms, a review ${review}`;
  } finally {
    clearInterval(asking);
    await Promise.allSettled([...asked, server.stop()]);
  }
}

async function withCookie(server) {
  const { visitor } = await server.visitor().get("/klotski/opening-1");
  assert.ok(visitor.cookies.has("player"));
  return visitor;
}

function oneCookie() {
  let visitor;
  return greedyVisitor((server) => (visitor ??= withCookie(server)));
}

async function longGame() {
  const server = await startServer({}, { command: HEAP_CAPPED });
  const { address } = await winGame(server, 10, 19_000, 1);
  const crowd = (visit) => Promise.all(Array.from({ length: 40 }, () => visit(server.visitor())));
  const figures = [`reviews ${reviewFigures(await crowd((visitor) => timeReview(visitor, `${address}/review`)))}`];
  for (const page of ["practice", "history"]) {
    const { value, ms } = await timed(() => crowd((visitor) => visitor.get(`${address}/${page}`)));
    assert.deepEqual([...new Set(value.map(({ status }) => status))], [200]);
    figures.push(`${page} within ${ms} ms`);
  }
  const peak = server.peakMemory();
  await server.stop();
  assert.ok(peak < 400, `the server held ${peak} MB`);
  return `${peak} MB at most (target: 400); ${figures.join(", ")}`;
}

export const CROWD_FAULTS = {
  "30 pupils review 200-step 4×4 games": classReviews,
  "one player keeps asking for reviews": oneCookie,
  "a visitor with no cookie keeps asking for reviews": () => greedyVisitor(async (server) => server.visitor()),
  "40 visitors review a 19,000-step 10×10 game": longGame,
};
