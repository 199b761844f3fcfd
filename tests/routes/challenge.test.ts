import { expect, test } from "vitest";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { solveKlotski } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

/** Par is 2 steps: "L L". */
const NUMBERS = "/play?board=1.2.3-4.5.6-0.7.8";
const AT_PAR = ["L", "L"];
const FOUR = ["L", "R", "L", "L"];
const SIX = ["L", "R", ...FOUR];

/** The page, once its par is known. */
async function settled(page) {
  await expect.poll(async () => (await page.reload()).text(".counts"), { timeout: 10_000 }).not.toContain("Working");
  return await page.reload();
}

/** A new visitor plays the moves, with `gapMs` between them. */
async function play(site, address, moves, gapMs = 1000) {
  let page = await settled(await site.visitor().get(address));
  for (const move of moves) {
    site.time.now += gapMs;
    page = await page.type(move);
  }
  return page;
}

const value = (page, id) => page.find(id).getAttribute("value");
const targets = (page) => [page.text("#to-beat"), page.text("#time-to-beat")];
const label = (page) => page.text("[for=challenge-link]");

test("a win's link carries its count and time, and the friend sees and hears both", async () => {
  const site = createSite();
  const won = await settled(await play(site, NUMBERS, FOUR, 1234));
  expect(label(won)).toBe("Challenge a friend to beat 4 steps (time to beat: 0:03.70)");
  expect(value(won, "#challenge-link")).toMatch(/&beat=4&ms=3702&sender=en$/);
  const friend = await site.visitor().get(value(won, "#challenge-link"));
  expect(friend.said).toContain("Can you beat your friend’s 4 steps? Time to beat: 0:03.70.");
  expect(targets(await friend.type("L"))).toEqual(["4", "0:03.70"]);
});

test.each([
  ["sent all at once", ["LRLL"], 1000, "could not be timed"],
  ["quicker than any hand", FOUR, 1, "could not be timed"],
])("a win that was %s sets a count and no time", async (_, moves, gapMs, note) => {
  const won = await play(createSite(), NUMBERS, moves, gapMs);
  expect(value(won, "#challenge-link")).toMatch(/&beat=4&sender=en$/);
  expect(won.text("#panel-links")).toContain(note);
});

test("playing again, a restart, a copy, the frozen link and its review all keep the challenge", async () => {
  const site = createSite();
  const kept = ["4", "0:09.50"];
  const begun = await play(site, `${NUMBERS}&beat=4&ms=9500`, ["L", "R"]);
  const watched = await site.visitor().get(begun.address);
  expect(targets(await watched.submit("#controls button"))).toEqual(kept);
  const frozen = await site.visitor().get(value(begun, "#share-link"));
  expect([frozen.game.steps, ...targets(frozen)]).toEqual([2, ...kept]);
  const restarted = await begun.type("restart");
  expect(targets(restarted)).toEqual(kept);
  const won = await restarted.type("L2");
  expect(targets(await won.follow("Play again"))).toEqual(kept);

  const finished = await play(site, `${NUMBERS}&beat=4&ms=9500`, SIX);
  const review = await (await site.visitor().get(value(finished, "#share-link"))).follow("Review");
  const practice = review.find("a[href^='/play/practice']").getAttribute("href");
  expect(practice).toContain("&beat=4&ms=9500");
  expect((await site.visitor().get(practice)).find("a[href^='/play/review']").getAttribute("href")).toContain(
    "&ms=9500",
  );
});

test("a level's challenge at par is to be matched, and trying again keeps it", async () => {
  const site = createSite();
  const level = await site.visitor().get("/klotski/opening-1");
  const par = level.text("#fewest");
  let page = await site.visitor().get(`${value(level, "#challenge-link")}&beat=${par}`);
  expect(page.text(".counts")).toContain(`To match${par}`);
  while (page.game.status === "playing") page = await (await page.type("hint")).type("play");
  expect(page.said).toContain("This win was helped");
  expect(label(page)).toBe(`Challenge a friend to match ${par} moves`);
  expect(targets(await page.follow("Try again"))).toEqual([par, undefined]);
});

test("a number board's challenge at par is to be matched, on every page that offers it", async () => {
  const site = createSite();
  const won = await play(site, NUMBERS, AT_PAR);
  const shown = await settled(won);
  for (const page of [shown, await shown.follow("Share")]) expect(label(page)).toContain("to match 2 steps");
  const friend = await site.visitor().get(value(won, "#challenge-link"));
  expect(friend.text(".counts")).toContain("To match2");
  expect(friend.said).toContain("Can you match your friend’s 2 steps?");
});

test("nobody is asked to beat a count while par is unknown, or to match a mere estimate", async () => {
  const withPar = (par) =>
    createSite({ solver: { peek: () => par } })
      .visitor()
      .get(`${NUMBERS}&beat=4`);
  expect((await withPar(undefined)).said).toContain("Your friend took 4 steps.");
  expect((await withPar({ length: 4, optimal: false, moves: [] })).said).toContain(
    "Can you beat your friend’s 4 steps?",
  );
});

test.each([
  [
    "beat=4",
    AT_PAR,
    "You beat the challenge!",
    "Your friend beat the challenge!",
    "I beat your challenge · 2 steps · 0:01.00",
  ],
  ["beat=2", AT_PAR, "You matched the challenge!", "Your friend matched the challenge!", "I matched your challenge"],
  ["beat=4", FOUR, "You tied the challenge.", "Your friend tied the challenge.", "I tied your challenge"],
  [
    "beat=4",
    SIX,
    "Not this time: your friend wins.",
    "so the challenge still stands.",
    "Your challenge still stands · 6 steps",
  ],
  ["beat=4&ms=4250", FOUR, "Quicker by 1.25 seconds!", "Quicker by 1.25 seconds!", "0:03.00"],
  ["beat=4&ms=2990", FOUR, "Slower by 0.01 seconds.", "Slower by 0.01 seconds.", "0:03.00"],
  ["beat=4&ms=3009", FOUR, "The very same time.", "The very same time.", "0:03.00"],
  ["beat=4&ms=3000", ["L2"], "could not be timed", "could not be timed", "2 steps http"],
])("against %s, %j is told to the friend and sent back", async (query, moves, yours, theirs, mine) => {
  const site = createSite();
  const won = await play(site, `${NUMBERS}&${query}`, moves);
  expect(won.said).toContain(yours);
  const line = value(won, "#result-line");
  expect(line).toContain(mine);
  site.time.now += 3_600_000;
  const opened = await site.visitor().get(line.split(" ").at(-1));
  expect(opened.said).toContain(theirs);
  expect(opened.find("#result-line")).toBeNull();
});

test("a helped win is called helped, and never a beating, wherever it is told", async () => {
  const site = createSite();
  const won = await play(site, `${NUMBERS}&beat=4&ms=9000`, ["hint", ...AT_PAR]);
  const opened = await site.visitor().get(won.address);
  for (const words of [won.said, value(won, "#result-line"), opened.said]) {
    expect(words).toContain("helped");
    expect(words).not.toMatch(/beat|Quicker/);
  }
});

test("a beaten challenger is offered the friend's count and time", async () => {
  const site = createSite();
  const won = await play(site, `${NUMBERS}&beat=6&ms=9000`, FOUR);
  expect(targets(await (await site.visitor().get(won.address)).follow("Win it back"))).toEqual(["4", "0:03.00"]);
});

test("a link to a finished game has no verdict and nothing to send back", async () => {
  const page = await createSite().visitor().get(`${NUMBERS}&moves=LL&beat=4`);
  expect([page.said, page.find("#result-line")]).toEqual([
    expect.stringMatching(/^Your friend solved this in 2 steps\./),
    null,
  ]);
});

test.each([
  ...["0", "-5", "1.5", "0:41", "soon", "", "1000000000"].map((ms) => [
    `beat=4&ms=${ms}`,
    `“${ms}” is not a time to beat`,
  ]),
  ...["0", "04", "100000"].map((beat) => [`beat=${beat}&ms=5`, `“${beat}” is not a count to beat`]),
  ["ms=4000", "no count to beat"],
])("%s is refused with its cause", async (query, cause) => {
  const page = await createSite().visitor().get(`${NUMBERS}&${query}`);
  expect(page.status).toBe(400);
  expect(page.text()).toContain(cause);
});

test("a helped win's link carries no time, and tells the friend of the help", async () => {
  const site = createSite();
  const won = await play(site, NUMBERS, ["hint", ...FOUR]);
  expect([value(won, "#challenge-link"), won.text("#panel-links")]).toEqual([
    expect.stringMatching(/&beat=4&helped=1&sender=en$/),
    expect.stringContaining("was helped"),
  ]);
  const friend = await site.visitor().get(value(won, "#challenge-link"));
  expect(friend.said).toContain("Your friend had help.");
  expect((await (await friend.type("L")).reload()).find("#share-link").getAttribute("value")).toContain("&helped=1");
});

const level = findLevel("opening-1");
test.each([
  ["a number board", `${NUMBERS}&beat=9`, AT_PAR],
  ["a level", `/play?board=${level.board}&beat=99`, solveKlotski(level.board)],
])("help with a challenge on %s outlasts a restart and a second opening of the link", async (_, link, moves) => {
  const site = createSite();
  const restarted = await play(site, link, ["hint", moves[0], "restart"]);
  expect((await restarted.play(moves)).said).toContain("This win was helped");
  expect((await (await restarted.visitor.get(link)).play(moves)).said).toContain("This win was helped");
  expect((await play(site, link, moves)).said).toContain("You beat the challenge!");
});

test("a copy of a friend's game does not hide one's own game of that level", async () => {
  const site = createSite();
  const [mine, theirs] = [
    await play(site, "/klotski/heng-dao-li-ma", ["b4D"]),
    await play(site, "/klotski/heng-dao-li-ma", ["c4D"]),
  ];
  const copy = await (await mine.visitor.get(theirs.address)).submit("#controls button");
  expect((await mine.visitor.get("/klotski/heng-dao-li-ma")).address).toBe(mine.address);
  const { html } = await mine.visitor.get("/me");
  expect([mine, copy].map(({ address }) => html.includes(address))).toEqual([true, true]);
});
