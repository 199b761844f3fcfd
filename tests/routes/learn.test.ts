import { describe, expect, test } from "vitest";
import { COURSES, LESSONS } from "../../src/learning/courses.ts";
import { createSite } from "../support/site.ts";

const MOST_HINTS = 200;
const href = (page, selector) => page.find(selector).getAttribute("href");

async function followHints(start) {
  let page = start;
  for (let i = 0; i < MOST_HINTS && page.game.status === "playing"; i++) {
    const hinted = await page.type("hint");
    page = await hinted.type(hinted.find("#game").getAttribute("data-hint"));
  }
  return page;
}

test.each(LESSONS)("hints win every exercise of $id, and Next leads on", { timeout: 120_000 }, async (lesson) => {
  const me = createSite({ limiter: undefined }).visitor();
  const link = `a[data-lesson="${lesson.id}"]`;
  let address = href(await me.get("/learn"), link);
  for (const { id } of lesson.exercises) {
    expect([address, href(await me.get("/learn"), link)]).toEqual([`/learn/${id}`, `/learn/${id}`]);
    const page = await me.get(address);
    expect(page.game.status).toBe("playing");
    const won = await followHints(page);
    expect(won.game.status).toBe("won");
    address = href(won, "#next");
  }
  const { lessons } = COURSES.find(({ puzzle }) => puzzle === lesson.puzzle);
  const next = lessons[lessons.indexOf(lesson) + 1];
  expect(address).toBe(next ? `/learn/${next.id}/1` : `/next/${lesson.puzzle}`);
  expect((await me.get("/learn")).all(".finished [data-lesson]")).toHaveLength(1);
});

test("an exercise is resumed, watching it is not help, and progress is the player's own", async () => {
  const site = createSite();
  const me = site.visitor();
  const begun = await (await me.get("/learn/last-two")).type("R");
  const watched = await me.get("/learn/last-two/1/watch?at=2");
  expect(watched.find("#replay").getAttribute("data-board")).toMatch(/^1 2 3 4\//);
  const resumed = await watched.follow("Now you try");
  expect(resumed.address).toBe(begun.address);
  await resumed.type("U");
  expect((await site.store.games.find(begun.address.split("/").at(-1))).game.attempt).toMatchObject({
    won: true,
    helped: false,
  });
  expect((await me.get("/learn/last-two")).address).toBe("/learn/last-two/2");
  expect((await site.visitor().get("/learn/last-two")).address).toBe("/learn/last-two/1");
});

test.each(["/learn/nothing", "/learn/last-two/9", "/learn/last-two/0/watch"])("%s is not found", async (address) => {
  expect((await createSite().visitor().get(address)).status).toBe(404);
});

describe("in a class", () => {
  async function classWith(fields) {
    const site = createSite();
    const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", fields);
    const code = teacher.find("[data-class-code]")?.getAttribute("data-class-code");
    const join = async () => (await site.visitor().get("/join")).submit("#code", { code, name: "Ann" });
    return { teacher, code, join };
  }

  test.each([
    [{ pick: "last-two" }, 4],
    [{ puzzles: "一行的最后两块" }, 4],
    [{ puzzles: "http://school.test:3000/learn/last-two?lang=en" }, 4],
    [{ puzzles: "http://school.test/learn/last-two/1" }, 1],
  ])("%j sets %i exercises", async (fields, count) => {
    const cards = (await (await classWith(fields)).join()).all(".card b");
    expect(cards).toHaveLength(count);
    expect(cards[0].textContent).toBe("1. The last two of a row (1 of 4)");
  });

  test("the table measures against the goal, and a win is the pupil's own progress", async () => {
    const { teacher, code, join } = await classWith({ puzzles: "The last two of a row" });
    const { visitor: pupil } = await join();
    const page = await (await pupil.get(`/classes/${code}/1`)).type("R");
    await expect
      .poll(async () => (await teacher.reload()).text("td a small"), { timeout: 20_000 })
      .toMatch(/\b1 to go/);
    const won = await page.type("U");
    expect([won.game.status, href(won, "#next")]).toEqual(["won", `/classes/${code}/2`]);
    expect((await teacher.reload()).all("td.solved")).toHaveLength(1);
    expect((await pupil.get("/learn/last-two")).address).toBe("/learn/last-two/2");
  });

  test("the worksheet has an exercise's sentence, its start and its goal", async () => {
    const { teacher, code } = await classWith({ puzzles: "/learn/last-two/1" });
    const sheet = await teacher.visitor.get(`/classes/${code}/worksheet`);
    expect(sheet.text(".worksheet li")).toContain("Slide 4 right, then 3 up.");
    expect(sheet.all(".drawing").map(({ textContent }) => textContent)).toEqual(["1234", "1234"]);
  });

  test("a set's form lists its lessons again", async () => {
    const puzzles = "Move the gap\nOpening 1\n/learn/last-two/3";
    const { teacher } = await classWith({ puzzles });
    expect((await teacher.follow("Edit")).text("#puzzles").trim()).toBe(puzzles);
  });
});
