import { expect, test } from "vitest";
import { DAY_MS } from "../../src/play/clock.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { watchNetwork } from "../../src/server/network.ts";
import { solveKlotski } from "../support/plain.ts";
import { pupilPage } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const SOLUTION = solveKlotski(findLevel("opening-1").board);

async function lesson(fields = {}, site = createSite()) {
  const form = await site.visitor().get("/classes/new");
  const teacher = await form.submit("#puzzles", { puzzles: "opening-1\n\n3x3\n1.2.3-4.5.6-7.0.8", ...fields });
  const code = teacher.find("[data-class-code]")?.getAttribute("data-class-code");
  const join = async (name, visitor = site.visitor(), typed = code) =>
    (await visitor.get("/join")).submit("#code", { code: typed, name });
  return { site, teacher, code, join };
}

test("fifty pupils behind one address join and play at once, typing errors and all", async () => {
  const { teacher, code, join, site } = await lesson();
  const deals = await Promise.all(
    Array.from({ length: 50 }, async (_, seat) => {
      const visitor = site.visitor();
      for (const typo of ["AAAAAA", code.slice(1)]) expect((await join(`${seat + 1}`, visitor, typo)).status).toBe(404);
      const home = await join(`${seat + 1}`, visitor, ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
      await (await home.follow("Opening 1")).play(SOLUTION.slice(0, seat % 2 ? 3 : 1));
      return (await home.follow("2. Numbers")).game.board;
    }),
  );
  expect(new Set(deals).size).toBe(1);
  const table = await teacher.reload();
  expect([table.all("tbody tr").length, table.all("td.solved").length]).toEqual([50, 25]);
  expect(table.text("tbody tr")).toMatch(/^1 Playing 1 made, par 3 · 0:00 · 2 to goNot started/);
});

test("a bad line is named, and the form keeps its text", async () => {
  const puzzles = "4x4\nVCCV/VCCV/VVSV/VVSV/S..S";
  const { teacher } = await lesson({ puzzles });
  expect([teacher.status, teacher.text("#puzzles")]).toEqual([422, puzzles]);
  expect(teacher.said).toMatch(/^Line 2 .*no solution/);
  expect((await lesson({ puzzles: "3x3\n".repeat(21) })).teacher.said).toContain("20 at most");
});

test("no pupil or stranger reaches the teacher's page, or changes another's game", async () => {
  const { teacher, code, join, site } = await lesson();
  const secret = teacher.address.split("/").at(-1);
  const home = await join("Ann");
  const game = await (await home.follow("Opening 1")).type(SOLUTION[0]);
  for (const page of [home, game, await teacher.follow("Projector"), await teacher.follow("Print these puzzles")]) {
    expect(page.html + page.address).not.toContain(secret);
  }
  const stranger = site.visitor();
  const watched = await stranger.get(game.address);
  expect(watched.html).not.toMatch(new RegExp(`Ann|${code}|${game.visitor.cookies.get("player").split(".")[0]}`));
  const other = await lesson({}, site);
  for (const visitor of [(await join("Bo")).visitor, stranger]) {
    expect((await visitor.post(game.address, { rev: 1, command: "undo" })).status).toBe(403);
    for (const address of [`/teacher/${code}`, `/teacher/${code}/results.csv`, other.teacher.address + game.address]) {
      expect((await visitor.get(address)).status).toBe(404);
    }
    expect((await visitor.post(`/teacher/${code}`, { delete: "yes" })).status).toBe(404);
  }
  expect((await game.reload()).game.moves).toBe(1);
});

test("a name stays taken until the teacher lets its pupil join again", async () => {
  const { teacher, join } = await lesson();
  const game = await (await (await join("07")).follow("Opening 1")).type(SOLUTION[0]);
  expect(game.text(".badge")).toContain("07");
  expect((await join("７")).status).toBe(409);
  await game.submit(".badge button");
  expect([(await game.type("undo")).status, (await join("7")).status]).toEqual([403, 409]);
  await (await pupilPage(teacher)).submit("[name=release]");
  const resumed = await (await join("7")).follow("Opening 1");
  expect((await resumed.type(SOLUTION[1])).game.moves).toBe(2);
});

test("with hints off, pupils get no help before the win, and the teacher's look marks nobody", async () => {
  const { teacher, join } = await lesson({ hints: undefined });
  let game = await (await (await join("Ann")).follow("Opening 1")).type(SOLUTION[0]);
  for (const help of ["hint", "solution", "review"]) {
    game = await game.type(help);
    expect(game.said).toContain("turned off");
  }
  for (const page of ["solution", "review"])
    expect((await game.visitor.get(`${game.address}/${page}`)).status).toBe(403);
  expect((await (await teacher.reload()).follow("Playing")).find(".plot")).not.toBeNull();
  const won = await game.play(SOLUTION.slice(1));
  expect([won.said, (await won.follow("Review")).status]).toEqual([expect.stringContaining("3 stars"), 200]);
});

test("help outlasts a restart in a class, and a silent pupil stands out", async () => {
  const { teacher, join, site } = await lesson();
  const hinted = await (await (await join("Ann")).follow("Opening 1")).type("hint");
  await (await hinted.type(SOLUTION[0])).type("restart");
  site.time.now += 200_000;
  expect((await teacher.reload()).text("td.stuck")).toContain("Helped");
});

test("names stay text on pages and in the spreadsheet", async () => {
  const { teacher, join } = await lesson({ puzzles: "opening-1" });
  for (const name of ["=1+1", '<b>,"', "王小明", "3-1"]) await join(name);
  const table = await teacher.reload();
  expect(table.all("tbody bdi").map((name) => name.textContent)).toContain('<b>,"');
  const csv = await table.follow("Excel");
  expect([...csv.bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const names = csv.html
    .split("\r\n")
    .slice(1, -1)
    .map((line) => line.split(",1,Opening")[0]);
  expect(names.sort()).toEqual(["'=1+1", '"<b>,"""', "王小明", "'3-1"].sort());
});

test("the teacher can rank, lock, remove and delete", async () => {
  const { teacher, join, site } = await lesson();
  const home = await join("Ann");
  const game = await (await home.follow("Opening 1")).play(SOLUTION);
  expect((await home.reload()).find(".ranks")).toBeNull();
  expect((await teacher.submit("[name=ranking]")).said).toBe("Show a ranking: on.");
  expect((await home.reload()).text(".ranks li")).toContain("Ann");
  const bo = await (await (await join("Bo")).follow("Opening 1")).type(SOLUTION[0]);
  await teacher.submit("[name=locked]");
  expect((await join("Cy")).said).toContain("locked");
  await (await pupilPage(teacher)).submit("[name=remove]");
  expect([(await game.reload()).status, (await bo.reload()).status]).toEqual([404, 200]);
  await teacher.submit("[name=delete]");
  expect([(await teacher.reload()).status, (await bo.reload()).status]).toEqual([404, 404]);

  const later = await lesson({}, site);
  site.time.now += 180 * DAY_MS;
  expect((await later.join("Ann")).status).toBe(404);
});

test("guessing codes is slowed, even from fresh cookies, and a pupil can join soon after", async () => {
  const { join, site } = await lesson();
  const guesser = site.visitor();
  for (let i = 0; i < 20; i++) await join("x", guesser, "AAAAAA");
  expect((await join("x", guesser)).headers.get("retry-after")).toBe("5");
  for (let i = 0; i < 1480; i++) await site.visitor().get("/classes/AAAAAA/projector");
  expect((await join("Ann")).status).toBe(429);
  site.time.now += 4000;
  expect((await join("Ann")).status).toBe(200);
});

test("links use the network's address when the teacher is on localhost", async () => {
  const nic = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const network = watchNetwork("0.0.0.0", 8000, () => ({
    lo: nic("127.0.0.1", true),
    docker0: nic("192.0.2.9"),
    eth0: nic("192.0.2.7"),
  }));
  const page = await createSite({ network }).visitor().get("http://localhost:8000/klotski/opening-1");
  expect(page.find("#share-link").getAttribute("value")).toMatch(/^http:\/\/192\.0\.2\.7:8000\/play/);
});

test("the ranking shows times, and goes by them when the teacher says", async () => {
  const { teacher, code, join, site } = await lesson({ puzzles: "1.2.3-4.5.6-0.7.8" });
  const solve = async (name, moves, gapMs) => {
    const home = await join(name);
    let page = await home.visitor.get(`/classes/${code}/1`);
    for (const move of moves) {
      site.time.now += gapMs;
      page = await page.type(move);
    }
    return home;
  };
  const home = await solve("Ann", ["L", "L"], 23_000);
  await solve("Bo", ["L", "R", "L", "L"], 1040);
  await solve("Cy", ["hint", "L", "L"], 500);
  await teacher.submit("[name=ranking]");
  const [ann, bo, cy] = [
    "Ann 1 solved, 0 over par, 0:23.00",
    "Bo 1 solved, 2 over par, 0:03.12",
    "Cy 1 solved, 0 over par, 0:00.50",
  ];
  const lists = async () => {
    const pages = [await home.reload(), await teacher.reload(), await site.visitor().get(`/classes/${code}/projector`)];
    return pages.map((page) => page.all(".ranks li").map((item) => item.textContent));
  };
  expect(await lists()).toEqual(Array(3).fill([ann, bo, cy]));
  expect((await teacher.submit("[name=byTime]")).said).toBe("Rank by time: on.");
  expect(await lists()).toEqual(Array(3).fill([bo, ann, cy]));
  await (await teacher.reload()).submit("[name=byTime]");
  expect(await lists()).toEqual(Array(3).fill([ann, bo, cy]));
});
