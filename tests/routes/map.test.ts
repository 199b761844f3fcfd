import { expect, test } from "vitest";
import { HENG_DAO } from "../support/plain.ts";
import { VAST } from "../support/plain-blocks.ts";
import { raceWith, startRound } from "../support/races.ts";
import { createSite } from "../support/site.ts";

const me = () => createSite({ limiter: undefined }).visitor();
const mapOf = (board, more = "") => me().get(`/play/map?board=${encodeURIComponent(board)}${more}`);
const counts = (page, selector = "#map") =>
  ["positions", "solutions"].map((name) => page.find(selector).getAttribute(`data-${name}`));
const follow = (page, selector) => page.visitor.get(page.find(selector).getAttribute("href"));

async function followHints(start) {
  let page = start;
  while (page.game.status !== "won") page = await (await page.type("hint")).type("play");
  return page;
}

test("a board's map has its counts, a drawing, and an outline with the same halls, in under 40 kB", async () => {
  const page = await mapOf(HENG_DAO);
  expect(counts(page)).toEqual(["25955", "256"]);
  const links = (selector) => page.all(selector).map((link) => link.getAttribute("href"));
  expect(links(".chart a")).toEqual(links("#halls a"));
  expect(page.all(".hall.dead").length).toBe(page.text("#halls").split("It is a dead end.").length - 1);
  expect(page.text("#facts")).toMatch(
    /shortest road takes 81 moves.*Every way out passes through the door from Hall 1 to Hall 2/,
  );
  expect([page.find(".pin"), page.text("#hall h2")]).toEqual([null, "Hall 1"]);
  expect((await page.visitor.get(page.address, { "accept-encoding": "gzip" })).bytes.length).toBeLessThan(20_000);
  const furthest = await follow(page, "#furthest");
  expect((await furthest.type("par")).said).toContain("93 moves");
});

test("plain links lead from door to door as far as the exit, and each way can be watched or played from", async () => {
  let page = await mapOf("pennant");
  for (let doors = 0; page.text("#hall h2") !== "Exit"; doors++) {
    expect(doors).toBeLessThan(12);
    const end = await follow(await follow(page, "#doors .leads-nearer .button"), "#last");
    expect(end.said).toContain("On the map:");
    const beyond = page.all("#doors .leads-nearer .button")[1];
    if (beyond)
      expect((await page.visitor.get(beyond.getAttribute("href"))).game.board).toBe(
        end.find("#replay").getAttribute("data-board"),
      );
    page = await end.follow("Back to the map");
  }
});

test("a game's map is help: it is only offered until it has been asked for", async () => {
  const game = await (await me().get("/klotski/heng-dao-li-ma")).type("b4D");
  const offer = await game.visitor.get(`${game.address}/map`);
  expect(offer.find("#map")).toBeNull();
  const map = await offer.submit("[name=do]");
  expect(map.text("#where")).toMatch(/^You are in Hall 1, 8\d moves from the exit\./);
  expect([map.text(".pin"), (await game.reload()).text(".helped")]).toEqual(["You are here", "Helped"]);
  expect((await me().get("/games/000000000000000000000000/map")).status).toBe(404);
  for (const ask of [(page) => page.type("地图"), (page) => page.submit("button[value=map]")])
    expect(counts(await ask(await me().get("/klotski/pennant")))[0]).toBe("1398");
});

test("it is refused to a watcher, in a class without hints, and during a race", async () => {
  const site = createSite();
  const game = await (await site.visitor().get("/klotski/opening-9")).type("hint");
  const made = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-9" });
  await made.submit("[name=hints]", { hints: "off" });
  const code = made.text("[data-class-code]");
  const { visitor: pupil } = await (await site.visitor().get("/join")).submit("#code", { code, name: "Ann" });
  const set = await (await pupil.get(`/classes/${code}/1`)).submit("#choices button");
  const { host, address, racers } = await raceWith(site, ["Bo", "Cy"], { puzzles: "opening-9" });
  await startRound(site, host, address);
  const raced = await (await racers[0].get(address)).submit("#choices button");
  const racedAt = raced.find("#play").getAttribute("action");

  for (const [visitor, at] of [
    [site.visitor(), game.address],
    [pupil, set.address],
    [racers[0], racedAt],
  ]) {
    const [map, review] = [await visitor.get(`${at}/map`), await visitor.get(`${at}/review`)];
    expect([map.status, map.status >= 400, map.find("#map")]).toEqual([review.status, true, null]);
  }
  expect((await set.type("map")).said).toContain("turned off hints");
});

test("a review begins with the map, which says where the game was lost, and a step moves only the pin", async () => {
  let game = await me().get("/klotski/courtyard-29");
  const start = await mapOf("courtyard-29");
  const way = await follow(start, "#doors .leads-deadEnd .button");
  const hall = way.text("h1").match(/to (Hall \d+)/)[1];
  // Each move of the way in is found among the possible moves by its words.
  for (let step = way; !step.find("#next.idle"); ) {
    step = await follow(step, "#next");
    const said = step.said.match(/: ([^.]*)\./)[1];
    game = await game.submit(`#${game.all("#choices button").find((button) => button.textContent === said).id}`);
  }
  game = await game.submit(
    `#${game.all("#choices button").find((button) => !button.textContent.includes("square A")).id}`,
  );
  const review = await (await followHints(game)).follow("Review");
  expect([review.find(".findings > :first-child").id, review.text(".delays")]).toEqual([
    "map",
    expect.stringMatching(new RegExp(`You spent \\d+ moves? in a dead end, ${hall}\\.`)),
  ]);
  const deadEnd = review.all(".delays a").find((link) => link.textContent.includes("dead end"));
  const step = await review.visitor.get(deadEnd.getAttribute("href"), { "hx-request": "true" });
  expect([step.all(".chart").length, step.said]).toEqual([1, expect.stringContaining(`On the map: ${hall}.`)]);
  expect((await review.follow("Explore the map")).text("#where")).toContain("You have reached the exit.");
});

test("a puzzle with no map says why, and gives the counts that it has", async () => {
  const swap = await mapOf("moving-day");
  expect([counts(swap)[0], swap.text("#map")]).toEqual(["300", expect.stringContaining("not about one piece alone")]);
  await expect
    .poll(async () => (await mapOf(VAST)).text("#map"), { timeout: 60_000 })
    .toContain("more than 1,000,000 positions");
  expect((await mapOf("AB. to B.A")).text("#map")).toContain("no solution");
  expect((await mapOf("AB. to ..A")).text("#facts")).toContain("This maze has no exit");
  expect((await mapOf("A. to A.")).text("#map")).toContain("already solved");
});

test.each([
  ["1 2/0 3", "", /A number board or an exercise has none/],
  ["pennant", "&hall=99", /no hall “99”/],
  ["pennant", "&hall=x", /no hall “x”/],
  ["pennant", "&hall=1&door=7", /no door to “7”/],
  ["pennant", "&hall=1&door=2&at=999", /999/],
  ["nonsense", "", /not a board/],
])("the map of %s%s is refused with its cause", async (board, more, cause) => {
  const page = await mapOf(board, more);
  expect([Math.floor(page.status / 100), page.text()]).toEqual([4, expect.stringMatching(cause)]);
});

test("the editor's verdict counts positions and solutions, and offers the furthest position", async () => {
  const page = await (await me().get("/editor")).submit("#text", { board: HENG_DAO });
  expect([counts(page, "#verdict"), page.text("#verdict")]).toEqual([
    ["25955", "256"],
    expect.stringContaining("25,955 positions can be reached. There are 256 shortest solutions."),
  ]);
  expect([page.text("#furthest"), counts(await page.follow("See its map"))[0]]).toEqual([
    "Play the furthest position (93 moves)",
    "25955",
  ]);
});

test("the best way on loses no move", async () => {
  const toGo = (page) => Number(page.text("#where").match(/(\d+) moves? from/)[1]);
  let game = await (await me().get("/klotski/heng-dao-li-ma")).play("b4D c4D c5U d5L d3D".split(" "));
  for (let doors = 0; doors < 3; doors++) {
    const map = await game.type("map");
    let way = await map.follow("Show me the way on");
    const moves = [];
    while (!way.find("#next.idle")) {
      way = await follow(way, "#next");
      moves.push(way.said.match(/: ([^.]*)\./)[1]);
    }
    game = await game.reload();
    // The generals' names are the game's own, since the way starts from its position.
    for (const move of moves) game = await game.type(move);
    expect(toGo(await game.type("map"))).toBe(toGo(map) - moves.length);
    game = await game.reload();
  }
});

test("a review blames the hall where moves were lost, and not one that perfect play then went through", async () => {
  const perfect = await (await followHints(await me().get("/klotski/opening-100"))).follow("Review");
  expect(perfect.text(".delays")).toBe("You have lost no moves in any hall.");
  let game = await me().get("/klotski/opening-100");
  for (let i = 0; i < 12; i++) game = await game.submit(`#${game.all("#choices button").at(i % 2 ? 0 : -1).id}`);
  const won = await followHints(game);
  const lost = [...(await won.follow("Review")).text(".delays").matchAll(/way out (\d+) moves? longer/g)];
  expect(lost.reduce((sum, [, moves]) => sum + Number(moves), 0)).toBe(won.game.moves - 16);
});
