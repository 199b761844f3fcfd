import { expect, test } from "vitest";
import { lessonNamed } from "../../src/learning/lesson-names.ts";
import { STATES } from "../browser/page-states.ts";
import { joinRace, raceWith } from "../support/races.ts";
import { createSite, ORIGIN } from "../support/site.ts";

const hrefs = (page, selector) => page.all(selector).map((link) => link.getAttribute("href"));
const HEADER = ["/", "/play", "/learn", "/daily", "/races/new", "/me", "/classes/new", "/settings"];
const BARE = /projector|worksheet|cards|certificates/;

test.each(Object.keys(STATES))("%s has the header, unless it is for paper or the projector", async (name) => {
  const page = await STATES[name](createSite());
  expect(hrefs(page, "nav#site a")).toEqual(BARE.test(name) ? [] : HEADER);
});

test.each(["en", "zh-Hans", "zh-Hant"])("in %s, no title says the site's name twice", async (lang) => {
  const me = createSite().visitor();
  const fold = (text) => text.toLowerCase().replaceAll(" ", "");
  for (const address of [...HEADER, "/klotski", "/numbers"]) {
    const page = await me.get(`${address}?lang=${lang}`);
    const [first, second] = page.text("title").split(" · ").map(fold);
    expect([page.status, first === second]).toEqual([200, false]);
  }
});

test("the English pages use the names that people search for", async () => {
  const me = createSite().visitor();
  expect((await me.get("/")).text("title")).toMatch(/Klotski.*15-puzzle/);
  expect((await me.get("/klotski")).text("title")).toContain("Klotski");
  expect((await me.get("/numbers")).text("title")).toContain("15-puzzle");
});

test("a lesson has its level's name, and still answers to its old one", async () => {
  const me = createSite().visitor();
  const level = (await me.get("/klotski/heng-dao-li-ma")).text("h1");
  expect((await me.get("/learn")).text("[data-lesson=heng-dao-ending]")).toContain(level);
  for (const name of [`${level}, the ending`, "Heng Dao Li Ma, the ending"])
    expect(lessonNamed(name)?.id).toBe("heng-dao-ending");
});

test("the levels begin with the easiest, and each chapter tells its own story", async () => {
  const me = createSite().visitor();
  expect(hrefs(await me.get("/klotski"), "main a").slice(0, 2)).toEqual(["/klotski/opening-1", "/klotski/chapters/1"]);
  const stories = [];
  for (let chapter = 1; chapter <= 11; chapter++)
    stories.push((await me.get(`/klotski/chapters/${chapter}`)).text(".story"));
  expect(new Set(stories).size).toBe(11);
  expect((await me.get("/klotski/opening-33")).text("#aside")).toContain(stories[1]);
  expect((await me.get("/klotski/opening-34")).find("#aside")).toBeNull();
});

test("signing out is offered on the player's own page alone, and not to a newcomer", async () => {
  const site = createSite();
  const me = site.visitor();
  const offered = async (visitor) => {
    const pages = await Promise.all(["/", "/play", "/klotski", "/numbers", "/me"].map((path) => visitor.get(path)));
    return pages.filter((page) => page.find("[name=leave], [href='/end']")).map((page) => page.address);
  };
  expect(await offered(me)).toEqual([]);
  await (await me.get("/klotski/heng-dao-li-ma")).type("b4D");
  expect(await offered(me)).toEqual(["/me"]);
  const { visitor: racer } = await joinRace(site, (await raceWith(site, [])).address, "Bo");
  expect(await offered(racer)).toEqual(["/me"]);
});

test("settings lead back to the game that they were opened from, without script too", async () => {
  const me = createSite().visitor();
  const { address } = await (await me.get("/klotski/heng-dao-li-ma")).type("b4D");
  const page = await (await me.get("/settings", { referer: ORIGIN + address })).submit("[value=hide-clock]");
  expect(page.find("[value=hide-clock]").getAttribute("aria-pressed")).toBe("true");
  expect(hrefs(page, ".back")).toEqual([address]);
  expect(hrefs(await me.get("/settings?back=//example.org"), ".back")).toEqual([]);
});
