import { expect, test } from "vitest";
import { hashOfSecret } from "../../src/actions/classroom/find-class.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { poll, watchStore } from "../support/live.ts";
import { solveKlotski } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const SOLUTION = solveKlotski(findLevel("opening-1").board);
const MINUTE = 60_000;

async function lesson(fields = {}, overrides = {}) {
  const { store, calls } = watchStore(createStore(openSqlite(":memory:")));
  const site = createSite({ store, ...overrides });
  const form = await site.visitor().get("/classes/new");
  const teacher = await form.submit("#puzzles", { puzzles: "opening-1\nheng-dao-li-ma", ...fields });
  const code = teacher.find("[data-class-code]").getAttribute("data-class-code");
  const join = async (name) => (await site.visitor().get("/join")).submit("#code", { code, name });
  const open = (page, number) => page.visitor.get(`/classes/${code}/${number}`);
  const csv = async () => (await teacher.follow("Excel")).html.trim().split("\r\n").slice(1);
  return { site, teacher, code, join, open, csv, calls };
}

/** Polls until every distance is measured. */
async function settled(page) {
  const next = await poll(page);
  return next.status === 204 ? page : await settled(next);
}

const namesIn = (page) => page.all("tr bdi").map((name) => name.textContent);

test("a pupil who makes no first move is flagged at the puzzle they opened, and only during the lesson", async () => {
  const { site, teacher, join, open } = await lesson();
  const game = await open(await join("Ann"), 2);
  expect((await game.visitor.post(game.find("[hx-trigger=load]").getAttribute("hx-post"), {})).status).toBe(204);
  await join("Bo");
  const before = await teacher.reload();
  expect([before.find(".stuck"), (await poll(before)).status]).toEqual([null, 204]);
  site.time.now += 3 * MINUTE;
  const still = await poll(before);
  expect(still.text("#summary")).toContain("longest first: Ann, Bo.");
  expect(still.all("tbody tr").map((row) => [...row.children].indexOf(row.querySelector(".stuck")))).toEqual([2, 1]);
  await game.type("b4D");
  expect((await poll(still)).text("#summary")).toContain("longest first: Bo.");
  site.time.now += 7 * DAY_MS;
  expect([(await poll(still)).find(".stuck"), (await teacher.reload()).find(".stuck")]).toEqual([null, null]);
});

test("a pupil who has left is not stuck, and one who is idle between puzzles or in an earlier set may be", async () => {
  const { site, teacher, join, open } = await lesson({ puzzles: "heng-dao-li-ma" });
  await teacher.submit("#puzzles", { puzzles: "opening-1\nopening-2" });
  const [gone, between, behind, done] = [
    await join("Gone"),
    await join("Between"),
    await join("Behind"),
    await join("Done"),
  ];
  await (await open(gone, 1)).type("b4D");
  for (const number of [2, 3]) {
    const game = await open(done, number);
    await game.play(solveKlotski(game.game.board));
  }
  site.time.now += 1000;
  await (await open(between, 2)).play(SOLUTION);
  site.time.now += 1000;
  await (await open(behind, 1)).type("b4D");
  site.time.now += 3 * MINUTE;
  const before = await teacher.reload();
  expect(before.text("#summary .stuck")).toBe("May be stuck, longest first: Gone, Between, Behind.");

  await (await gone.reload()).submit(".badge button");
  const after = await poll(before);
  expect(after.all("#glance .needy").map((tile) => tile.textContent.trim())).toEqual([
    "Behind Stopped at no. 1",
    "Between Not begun no. 3",
  ]);
  expect(after.text("#summary")).toContain("Here: 3 of 4. 3 puzzles solved. Finished the set: 1.");
});

test("moves lost to undo and restart still count", async () => {
  const { teacher, join, open, csv } = await lesson();
  let game = await open(await join("Ann"), 1);
  for (let i = 0; i < 16; i++) game = await (await game.type(SOLUTION[0])).type(i % 2 ? "undo" : "restart");
  expect((await teacher.reload()).text("td.stuck")).toContain("0 made, par 3 · 0:00 · 3 to go · 16 in all");
  expect((await csv())[0]).toBe("Ann,1,Opening 1,Playing,0,0,3,Yes,0,No,3,Puzzles 1–2,moves,8,16,0.00,No,0");
});

test.each([
  ["is busy", () => Promise.reject(new Error("busy"))],
  ["finds only a long way", async () => ({ length: 200, optimal: false })],
])("when the solver %s, the distance is par plus the moves made, marked as an estimate", async (_, ask) => {
  const solver = { ...createSite().solver };
  const { teacher, join, open, csv } = await lesson({}, { solver });
  await (await open(await join("Ann"), 2)).type("b4D c4D");
  solver.ask = ask;
  expect((await teacher.reload()).text("td a")).toContain("about 83 to go");
  expect((await csv())[1]).toMatch(/,83,.*,Yes,2$/);
  solver.ask = createSite().solver.ask;
  await settled(await teacher.reload());
  expect((await teacher.reload()).text("td a")).toMatch(/· \d+ to go/);
});

test("an unchanged poll makes one query, and only a change that a page shows is sent to it", async () => {
  const { site, teacher, join, open, calls } = await lesson();
  const [cy] = [await join("Cy"), await join("Di")];
  const table = await teacher.submit("[name=ranking]");
  const projector = await teacher.follow("Projector");
  for (const page of [table, projector]) {
    calls.length = 0;
    expect([(await poll(page)).status, calls.length]).toEqual([204, 1]);
  }
  const game = await (await open(cy, 1)).type(SOLUTION[0]);
  const moved = await poll(table);
  expect([moved.text("td a b"), (await poll(projector)).status]).toEqual(["Playing", 204]);
  await game.play(SOLUTION.slice(1));
  expect([(await poll(moved)).text(".ranks bdi"), (await poll(projector)).text(".ranks bdi")]).toEqual(["Cy", "Cy"]);

  site.time.now += 1000;
  await join("Ann");
  const joined = await poll(moved);
  expect(namesIn(joined)).toEqual(["Cy", "Di", "Ann"]);
  await teacher.submit("[name=locked]");
  expect((await poll(joined)).status).toBe(200);
});

test("a pupil's list ranks the class without reading anyone else's games", async () => {
  const { teacher, join, open, calls } = await lesson();
  await teacher.submit("[name=ranking]");
  await (await open(await join("Ann"), 1)).play(SOLUTION);
  const bo = await join("Bo");
  calls.length = 0;
  expect((await bo.reload()).text(".ranks li")).toBe("Ann 1 solved, 0 over par, not timed");
  expect(calls.flatMap(({ result }) => result).filter((row) => row?.start)).toEqual([]);
});

test("pupils get the sets that are not hidden, and the teacher sees the term", async () => {
  const { site, teacher, join, open } = await lesson();
  const id = hashOfSecret(teacher.address.split("/").at(-1));
  const [{ puzzles }] = await site.store.sets.ofClass(id);
  for (const [i, title] of ["Week two", "Week three"].entries()) {
    const added = { id: `set${i}`, title, hidden: i === 1, puzzles: [{ ...puzzles[0], slot: 2 + i }] };
    await site.store.sets.add(id, added);
  }
  const list = await join("Ann");
  expect(list.all(".set-heading").map((heading) => heading.textContent)).toEqual(["Week two", "Puzzles 1–2"]);
  expect((await open(list, 4)).status).toBe(404);
  expect((await list.visitor.get(`${list.address}/worksheet?set=set1`)).text()).not.toContain("Week three");
  await (await open(list, 3)).play(SOLUTION);

  const table = await teacher.reload();
  expect([table.all("td.solved").length, (await table.follow("Puzzles 1–2")).all("td.solved").length]).toEqual([1, 0]);
  const term = await table.follow("The whole term");
  expect(term.all("tbody td").map((cell) => cell.textContent)).toEqual([
    "1 of 4 solved",
    "Not started",
    "1 of 1 solved 0 over par · 0 with help · 0:00",
    "Not started",
  ]);
});

test("releasing all names lets everyone carry on elsewhere, and puts off the class's expiry", async () => {
  const { site, teacher, join } = await lesson();
  for (const name of ["Ann", "Bo"]) await join(name);
  expect(teacher.text()).toContain("2026-06-30");
  site.time.now += 10 * DAY_MS;
  expect((await teacher.submit("details [name=releaseAll]")).text()).toContain("2026-07-10");
  expect([(await join("Ann")).status, (await join("Bo")).status, (await join("Bo")).status]).toEqual([200, 200, 409]);
});

test("names that a spreadsheet would take for values stay text", async () => {
  const { join, csv } = await lesson({ puzzles: "opening-1" });
  const [guarded, plain] = [
    ["May 5", "3月1日", "TRUE", "5-Mar", "2 pm"],
    ["May", "12", "3 王小明", "Ann 2"],
  ];
  for (const name of [...guarded, ...plain]) await join(name);
  const names = (await csv()).map((line) => line.split(",")[0]);
  expect(names.sort()).toEqual([...guarded.map((name) => `'${name}`), ...plain].sort());
});

test.each([
  ["on", 1],
  [undefined, 0],
])("with hints %s, a class game has %i links to the editor", async (hints, links) => {
  const { join, open } = await lesson({ hints });
  const game = await (await open(await join("Ann"), 1)).type(SOLUTION[0]);
  expect(game.all("a[href^='/editor']")).toHaveLength(links);
});
