import { expect, test } from "vitest";
import { klotskiNeighbours, shortest, solveNumbers } from "../support/plain.ts";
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
  expect(goal.all(".wanted").map((mark) => [mark.className, mark.textContent])).toEqual([["wanted x2 y0 s11", "4"]]);
  expect(goal.find(".helped")).not.toBeNull();

  const piece = await goal.type("教我");
  expect([data(piece, "hint"), piece.all(".hinted").length]).toEqual([null, 1]);
  expect(data(await piece.submit("#teach"), "hint")).toMatch(/^[UDLR]/);
});

test("a watcher is not shown the goal", async () => {
  const site = createSite();
  const taught = await (await site.visitor().get("/klotski/heng-dao-li-ma")).type("teach");
  expect([taught.text("#aim"), taught.all(".wanted").length]).toEqual(["Put Guan Yu on a4 to b4.", 1]);
  const watched = await site.visitor().get(taught.address);
  expect([data(watched, "goal"), watched.find("#aim"), watched.all(".wanted")]).toEqual([null, null, []]);
});

test("a goal stays in view while the player strays, says how, and links to its lesson", async () => {
  const taught = await (await createSite().visitor().get("/klotski/heng-dao-li-ma")).type("teach");
  const strayed = await (await taught.type("a5RR")).reload();
  expect(strayed.text("#brief")).toBe(taught.text("#brief"));
  expect(strayed.text("#brief")).toContain("two soldiers as a pair");
  expect((await strayed.follow("Soldiers in pairs")).address).toBe("/learn/soldier-pairs/1");
});

test("a goal that is met is praised, and the next follows until the player stops the coach", async () => {
  const taught = await (await createSite().visitor().get("/play?board=4.1.3-0.2.6-7.5.8")).type("teach");
  expect(data(taught, "goal")).toBe("1");
  const met = await (await taught.type("D")).type("L");
  expect(met.said).toMatch(/Well done, that goal is met! (Put|Bring) /);
  expect(data(met, "goal")).toBe("2 3");
  const stopped = await met.submit("#stop");
  expect([data(stopped, "goal"), stopped.all(".wanted"), stopped.find("#stop")]).toEqual([null, [], null]);
  expect((await stopped.type("U")).said).not.toContain("Well done");
});

test("a goal is let go when its tiles come home another way", async () => {
  const taught = await (await createSite().visitor().get("/play?board=1.5.3-4.2.6-8.7.0")).type("teach");
  expect(data(taught, "goal")).toBe("2 3");
  const moves = solveNumbers(taught.game.board).map(([way]) => way);
  const nearlyWon = await taught.type(moves.slice(0, -1).join(""));
  expect([nearlyWon.game.board, data(nearlyWon, "goal")]).toEqual([expect.stringMatching(/^1 2 3/), "5 6 8"]);
});

test("a Huarong Dao goal counts by any way that makes its sentence true", async () => {
  for (const slug of ["opening-130", "opening-300"]) {
    const taught = await (await createSite().visitor().get(`/klotski/${slug}`)).type("teach");
    // The sentence names each piece and its first cell.
    const places = [...taught.text("#aim").matchAll(/(Cao Cao|a soldier) on ([a-d])(\d)/g)];
    expect(places).toHaveLength(taught.all(".wanted").length);
    const isThere = (board, [, name, column, row]) => {
      const index = (row - 1) * 5 + "abcd".indexOf(column);
      return name === "Cao Cao" ? board.indexOf("C") === index : board[index] === "S";
    };
    expect(places.filter((place) => isThere(taught.game.board, place))).toEqual([]);
    const neighbours = (board) => klotskiNeighbours(board, "moves").reverse();
    const way = shortest(taught.game.board, (board) => places.every((place) => isThere(board, place)), neighbours);
    expect((await taught.type(way.join(" "))).said).toContain("Well done");
  }
});

test("the goal command reads the coach's goal or the game's own, in rows", async () => {
  const level = await createSite().visitor().get("/klotski/heng-dao-li-ma");
  expect((await level.type("目标")).said).toContain("Row 5: anything, Cao Cao, Cao Cao, anything.");
  const taught = await (await level.reload()).type("teach");
  expect((await taught.type("goal")).said).toBe(
    "Put Guan Yu on a4 to b4. Row 4: Guan Yu, Guan Yu, anything, anything.",
  );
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

test("an exercise shows its aim, marks its goal and reads it aloud, and leaves other tiles plain", async () => {
  const page = await createSite().visitor().get("/learn/the-gap/3");
  expect(page.text("#aim")).not.toBe("");
  expect(page.all(".wanted").map(({ className }) => className)).toEqual(["wanted x1 y1 s11", "wanted gap x2 y1"]);
  expect((await page.type("goal")).said).toContain("Row 2: anything, 1, Empty.");
  expect([page.all(".piece.plain").length, page.text("#cell-a1")]).toEqual([7, "a1, Tile"]);
  expect(page.find("#deal")).toBeNull();
});

test.each([
  ["wrong-way-round/1", "c1", "4"],
  ["column-trap/1", "b3", "14"],
])("%s shows the waiting tile, though its goal does not name it", async (exercise, cell, tile) => {
  const page = await createSite().visitor().get(`/learn/${exercise}`);
  expect(page.text(`#cell-${cell}`)).toMatch(new RegExp(`^${cell}, ${tile}\\b`));
});

test("a dragged move does not open the help when the page is loaded again, but a hinted one does", async () => {
  const page = await createSite().visitor().get("/klotski/heng-dao-li-ma");
  const dragged = await page.submit("#play", { move: "a5R" });
  expect([dragged.game.moves, dragged.find("#panel-coach[open]"), dragged.find("#hint[autofocus]")]).toEqual([
    1,
    null,
    null,
  ]);
  const hinted = await (await dragged.submit("#hint")).submit("#play-hint");
  expect(hinted.find("#panel-coach[open] #hint[autofocus]")).not.toBeNull();
});
