import { beforeEach, describe, expect, test } from "vitest";
import { HENG_DAO, solveKlotski } from "../support/plain.ts";
import { createSite, ORIGIN } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
let site;
let me;
let start;

beforeEach(async () => {
  site = createSite();
  me = site.visitor();
  start = await me.get(LEVEL);
});

const link = (page) => page.find("#share-link").getAttribute("value");

describe("a game", () => {
  test("begins at its first POST, and the level then leads back to it", async () => {
    expect((await me.get("/")).text()).not.toContain("Continue");
    const page = await start.click("b4");
    expect(page.address).toMatch(/^\/games\/\w+$/);
    expect(page.text("#cell-c5")).toBe("c5, move Soldier 1 here");
    expect(page.find("[autofocus]").id).toBe("cell-b5");
    const moved = await page.click("c5");
    expect(moved.game).toEqual({ board: "VCCV/VCCV/VHHV/V.SV/S.SS", moves: 1, steps: 2, status: "playing" });
    expect(moved.text("title")).toMatch(/^Soldier 1 down, right to c5\. 1 move\./);
    expect((await me.get(LEVEL)).address).toBe(page.address);
    expect((await (await me.get("/")).follow("Blade Across")).address).toBe(page.address);
  });

  test("applies a repeated POST once, the first included", async () => {
    const twice = await Promise.all([start.type("b4D"), start.type("b4D")]);
    expect(twice.map((page) => [page.status, page.address, page.game.steps])).toEqual(
      Array(2).fill([200, twice[0].address, 1]),
    );
    await twice[0].type("c4D");
    expect((await twice[0].type("c4D")).game.steps).toBe(2);
  });

  test("lets a stale form overwrite nothing, and keeps its text", async () => {
    const otherTab = await me.get(LEVEL);
    const first = await start.type("b4D");
    const second = await first.type("c4D");
    for (const tab of [start, otherTab, first]) {
      const stale = await tab.type("restart");
      expect([stale.status, stale.game, stale.find("#command").value]).toEqual([409, second.game, "restart"]);
      expect(stale.said).toContain("out of date");
    }
  });

  test("takes all of a command or none", async () => {
    const page = await start.type("b4D c4D b1D b1U");
    expect([page.status, page.game.board]).toEqual([422, HENG_DAO]);
    expect(page.said).toBe(
      "Move 3 (b1D) is impossible, so none was played. Cao Cao cannot go down: blocked by Guan Yu.",
    );
  });

  test("runs its clock from the first action, counting two minutes at most for a pause", async () => {
    const clock = async (page, wait) => {
      site.time.now += wait;
      return (await page.reload()).text("#clock");
    };
    const selected = await start.click("b4");
    expect(await clock(selected, 9000)).toBe("0:00");
    const moved = await selected.click("b5");
    expect(await clock(moved, 5000)).toBe("0:05");
    expect(await clock(await moved.type("c4D"), 3_600_000)).toBe("2:05");
  });

  test("comes back whole when a restart is undone, even after a second restart", async () => {
    const hinted = await (await start.type("b4D")).type("hint");
    site.time.now += 30_000;
    const before = await (await hinted.type("c4D b5U")).type("undo");
    const restarted = await (await before.type("restart")).type("restart");
    expect([restarted.text("#clock"), restarted.text().includes("Helped")]).toEqual(["0:00", false]);
    const back = await (await (await restarted.type("a5R")).type("undo")).type("undo");
    expect([back.game, back.text("#clock"), back.text().includes("Helped")]).toEqual([before.game, "0:30", true]);
    expect((await back.type("redo")).game.steps).toBe(3);
  });

  test("is final once won, and offers the next level", async () => {
    const won = await start.play(solveKlotski(HENG_DAO));
    expect(won.said).toContain("You won in 81 moves!");
    for (const command of ["undo", "restart", "a1D"])
      expect((await (await won.reload()).type(command)).game).toEqual(won.game);
    expect((await won.follow("Next level")).address).toBe("/klotski/ceng-ceng-she-fang-2");
    expect((await won.follow("Play again")).game.moves).toBe(0);
  });

  test("keeps a deal in its address, until a new one is asked for", async () => {
    const dealt = await me.get("/numbers/4x3");
    expect(dealt.game.board).toMatch(/^(\d+( \d+){3}\/?){3}$/);
    expect((await dealt.reload()).game).toEqual(dealt.game);
    const moved = await dealt.submit("#choices button");
    expect((await me.get("/numbers/4x3")).address).toBe(moved.address);
    expect((await moved.submit("#restart")).game).toEqual(dealt.game);
    expect((await moved.follow("New deal")).game.board).not.toBe(dealt.game.board);
  });
});

describe("the command box", () => {
  test.each([
    ["Soldier 1 DOWN", "Soldier 1 down to b5."],
    ["ｂ４ＤＲ", "Soldier 1 down, right to c5."],
    ["兵二　向下", "Soldier 2 down to c5."],
    ["把兵1往下移，再向右", "Soldier 1 down, right to c5."],
    ["曹操 下", "Cao Cao cannot go down: blocked by Guan Yu."],
    ["Where Guan Yu?", "Guan Yu, b3 to c3."],
    ["關羽在哪？", "Guan Yu, b3 to c3."],
    ["row 3", "Row 3: Ma Chao, Guan Yu, Guan Yu, Huang Zhong."],
    ["第五行", "Row 5: Soldier 3, Empty, Empty, Soldier 4."],
    ["GAPS", "Gaps: b5, c5."],
    ["棋盘", "Row 1: Zhang Fei"],
    ["help", "Try b4DR"],
    ["row 9", "There is no row 9"],
    ["liu bei down", "No piece on this board is called"],
    ["b4X", "“b4x” is not a move."],
    ["<b>", "“<b>” is not a move or a command."],
  ])("answers %s", async (command, answer) => expect((await start.type(command)).said).toContain(answer));

  test.each([
    ["7 left", 1],
    ["left", 1],
    ["8", 2],
    ["l2", 2],
  ])("takes %s on a number board", async (command, steps) => {
    expect((await (await me.get("/play?board=1.2.3-4.5.6-0.7.8")).type(command)).game.steps).toBe(steps);
  });
});

describe("sharing", () => {
  test("shows a friend the same position, counts and history, and lets them carry on in a copy", async () => {
    const mine = await (await start.type("b4D")).type("b5R c4L");
    const friend = site.visitor();
    const [live, frozen] = [await friend.get(mine.address), await friend.get(link(mine))];
    for (const page of [live, frozen])
      expect([page.game, page.text("#panel-history")]).toEqual([mine.game, mine.text("#panel-history")]);
    expect((await friend.post(mine.address, { rev: 2, command: "undo" })).status).toBe(403);
    for (const page of [await live.submit("#controls button"), frozen]) {
      const copy = await page.type("undo");
      expect([copy.game.moves, copy.address === mine.address]).toEqual([1, false]);
    }
    expect((await mine.reload()).game).toEqual(mine.game);
  });

  test("falls back to the position alone when the history is too long, and says so", async () => {
    const page = await start.type("b4D c4D b5U c5U ".repeat(150));
    expect(link(page)).toBe(`${ORIGIN}/play?board=VCCV-VCCV-VHHV-VSSV-S00S&sender=en`);
    expect(page.text("#panel-links")).toContain("position alone");
    expect(page.all("#panel-history li")).toHaveLength(10);
    expect((await page.follow("All moves")).all("main li")).toHaveLength(600);
  });
});

describe("guards", () => {
  test("refuse another site's form, and accept a token where Origin is absent", async () => {
    expect((await start.type("b4D", { origin: "http://elsewhere.test" })).status).toBe(403);
    expect((await start.submit("#cell-a5", { token: "" }, { origin: "" })).status).toBe(403);
    expect((await start.type("b4D", { origin: "" })).game.steps).toBe(1);
  });

  test("treat a forged cookie as a new player", async () => {
    const page = await start.type("b4D");
    me.cookies.set("player", `${me.cookies.get("player").split(".")[0]}.${"0".repeat(24)}`);
    expect((await page.type("undo")).status).toBe(403);
    expect((await me.get(LEVEL)).game.steps).toBe(0);
  });

  test("say that cookies are needed", async () => {
    me.cookies.clear();
    expect((await start.click("a5")).said).toContain("needs cookies");
  });

  test("set a private cookie and a strict policy", async () => {
    expect(start.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
    expect(start.headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);
    expect(start.headers.get("cache-control")).toBe("private, no-store");
  });
});

test.each([
  ["/play?board=", "No board"],
  ["/play?board=VCCV-VCCV-VHHV-VSSV", "5 rows"],
  ["/play?board=VCCV-VCCV-VHSV-VSSV-S00S", "at b3"],
  ["/play?board=VCCV-VCCV-VHHV-VSSV-SS0S", "two gaps"],
  ["/play?board=1.2.3-4.4.6-7.8.0", "tile 5 is missing"],
  ["/play?board=1.2.3-4.5.6-8.7.0", "cannot be solved"],
  ["/play?board=1.2.3-4.5.6-7.0.8&moves=RU", "Move 2 (U)"],
  ["/play?board=1.2.3-4.5.6-7.0.8&moves=LR", "solved before"],
  ["/numbers/11x3", "2 to 10"],
  ["/klotski/nope", "“nope”"],
  ["/games/%00", "no game"],
  ["/nowhere", "no page"],
])("%s gets a 4xx page that names the cause", async (address, cause) => {
  const page = await me.get(address);
  expect(Math.floor(page.status / 100)).toBe(4);
  expect(page.said).toContain(cause);
  expect((await me.get(address, { "accept-language": "zh" })).said).toMatch(/\p{Script=Han}/u);
});

test.each([
  ["zh-CN,zh;q=0.9", "zh-Hans"],
  ["zh-TW", "zh-Hant"],
  ["fr, zh-HK;q=0.8, en;q=0.5", "zh-Hant"],
  ["en;q=0.2, zh-Hans-HK", "zh-Hans"],
  ["de", "en"],
])("Accept-Language %s gives %s, until the switch is used", async (header, language) => {
  const visitor = site.visitor({ "accept-language": header });
  expect((await visitor.get("/")).find("html").getAttribute("lang")).toBe(language);
  await (await visitor.get("/")).follow("繁體中文");
  expect((await visitor.get(LEVEL)).text("h1")).toBe("橫刀立馬");
});
