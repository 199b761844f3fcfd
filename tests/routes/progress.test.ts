import { expect, test } from "vitest";
import { award } from "../../src/puzzles/klotski/score.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { solveKlotski, solveNumbers } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const score = async (me) => +(await me.get("/klotski")).find("[data-score]").getAttribute("data-score");
const solution = solveKlotski(findLevel("opening-1").board);

test.each([
  [81, 81, false, 810, 3],
  [81, 121, false, 676, 2],
  [81, 122, false, 674, 1],
  [81, 82, true, 402, 1],
])("par %i in %i moves (helped: %s) earns %i points and %i stars", (par, moves, helped, points, stars) => {
  expect(award(par, moves, helped)).toMatchObject({ points, stars });
});

test("the total takes each level's best, until the game is ended", async () => {
  const me = createSite().visitor();
  const first = await (await me.get("/klotski")).follow("easiest");
  await (await first.type("hint")).play(solution);
  expect(await score(me)).toBe(15);
  for (let i = 0; i < 2; i++) {
    const won = await (await me.get("/klotski/opening-1")).play(solution);
    expect([won.text("#final-score dd"), await score(me)]).toEqual(["30", 30]);
    expect((await won.follow("Next level")).text("h1")).toBe("Opening 2");
  }
  expect((await me.get("/klotski/chapters/1")).text(".card")).toContain("★★★");
  const ending = await (await me.get("/me")).submit("[name=leave]");
  expect([ending.text("[data-score]"), await score(me)]).toEqual(["30", 30]);
  await ending.submit("[name=leave]");
  expect(await score(me)).toBe(0);
});

test("someone else's win, and a board that is no level, earn nothing", async () => {
  const me = createSite().visitor();
  await (await me.get(`/play?board=${findLevel("opening-1").board}&moves=${solution.join("-")}`)).type("board");
  expect((await (await me.get("/play?board=VVVV-VVVV-SSHH-CC0S-CC0S")).type("a4R")).game.status).toBe("won");
  expect(await score(me)).toBe(0);
});

test("records count only first, unhelped attempts at signed deals", async () => {
  const me = createSite().visitor();
  const win = (page) => page.play(solveNumbers(page.game.board).map(([way]) => way));
  const records = async () => (await me.get("/numbers")).all(".data td").map((cell) => cell.textContent);
  const deal = () => me.get("/numbers/3x2?new");

  await win(await (await deal()).type("hint"));
  await win(await (await (await deal()).submit("#choices button")).type("restart"));
  await win(await me.get("/numbers/3x2?board=1.2.3-4.0.5&sig=forged"));
  expect(await records()).toEqual([]);

  const dealt = await deal();
  const { steps } = (await win(dealt)).game;
  await win(await dealt.reload());
  expect(await records()).toEqual([`${steps}`, "–"]);
});

test("every link in the guide opens a lesson", async () => {
  const me = createSite().visitor();
  const links = (await me.get("/guide")).all("figure a");
  expect(links).toHaveLength(7);
  for (const link of links) {
    const page = await me.get(link.getAttribute("href"));
    expect([page.address, page.game.status]).toEqual([`${link.getAttribute("href")}/1`, "playing"]);
  }
});
