import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";

const data = (page, name) => page.find("#game").getAttribute(`data-${name}`);

/** Asks three times, plays the move, and so on to the win. Gives the goals met on the way. */
async function followTheCoach(start) {
  const goals = [];
  let page = start;
  while (page.game.status !== "won") {
    for (let asked = 0; asked < 3; asked++) page = await page.submit("#teach");
    if (goals.at(-1) !== data(page, "goal")) goals.push(data(page, "goal"));
    page = await page.submit("#play-hint");
  }
  return { page, goals };
}

test("the coach gives the goal, then the piece, then the move, and that is help", async () => {
  const start = await createSite().visitor().get("/play?board=1.2.7.8-4.3.5.6-9.10.11.12-13.15.14.0");
  expect([data(start, "goal"), start.find(".helped")]).toEqual([null, null]);

  const goal = await start.type("teach");
  expect(goal.said).toContain("Put 4 on c1. 4 goes first.");
  expect([data(goal, "goal"), data(goal, "hint"), goal.all(".hinted").length]).toEqual(["3 4", null, 0]);
  expect(goal.all(".wanted").map((cell) => cell.id)).toEqual(["cell-c1"]);
  expect(goal.find(".helped")).not.toBeNull();

  const piece = await goal.type("教我");
  expect([data(piece, "hint"), piece.all(".hinted").length]).toEqual([null, 1]);
  expect(data(await piece.submit("#teach"), "hint")).toMatch(/^[UDLR]/);
});

test("a watcher is not shown the goal", async () => {
  const site = createSite();
  const taught = await (await site.visitor().get("/klotski/heng-dao-li-ma")).type("teach");
  expect(taught.find("#target").getAttribute("aria-label")).toMatch(/^The goal: .*Cao Cao on /);
  const watched = await site.visitor().get(taught.address);
  expect([data(watched, "goal"), watched.find("#target")]).toEqual([null, null]);
});

test("横刀立马 has five to nine stages, and following them takes 81 moves", async () => {
  const { page, goals } = await followTheCoach(await createSite().visitor().get("/klotski/heng-dao-li-ma"));
  expect(page.game.moves).toBe(81);
  expect(goals.length).toBeGreaterThanOrEqual(5);
  expect(goals.length).toBeLessThanOrEqual(9);
  expect(goals.at(-1)).toBe(page.game.board);
});

test("a 4×4 is taught row by row, and then by columns", async () => {
  const { goals } = await followTheCoach(
    await createSite().visitor().get("/play?board=12.1.10.2-7.11.4.14-5.0.9.15-8.13.6.3"),
  );
  expect(goals).toEqual(["1", "2", "3 4", "5", "6", "7 8", "9 13", "10 14", "11 12 15"]);
});

test("an exercise shows its aim, pictures its goal in words too, and leaves other tiles plain", async () => {
  const page = await createSite().visitor().get("/learn/the-gap/3");
  expect(page.text("#aim")).not.toBe("");
  expect(page.find("#target").getAttribute("aria-label")).toBe("The goal: 1 on b2; the gap on c2.");
  expect([page.all(".piece.plain").length, page.text("#cell-a1")]).toEqual([7, "a1, Tile"]);
  expect(page.find("#deal")).toBeNull();
});
