import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createLimiter } from "../../src/actions/limiter.ts";
import { createSigner } from "../../src/actions/signing.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweepWhenSure } from "../../src/server/expiry.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { createSite, Visitor } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * DAY_MS;

// The first is also a move in the remembered game, and the second is not.
test.each(["d5L", "a5R"])("after a restore, an instance's remembered game does not decide %s", async (move) => {
  const database = openSqlite(":memory:");
  const { db, tables } = database;
  const [a, b] = [0, 1].map(() => createSite({ store: createStore(database) }));
  let instance = a;
  const first = await (await new Visitor((request) => instance.send(request)).get(LEVEL)).type("b4D");
  const [backup] = await db.select().from(tables.games);
  await first.type("c4L");
  await db.update(tables.games).set(backup).where(eq(tables.games.id, backup.id));

  instance = b;
  const acknowledged = await (await first.reload()).type("b5U");
  instance = a;
  const next = await acknowledged.type(move);
  expect(next.find("#share-link").getAttribute("value")).toContain(`moves=b4D-b5U-${move}`);
});

test("a browser that was signed out stores no move, though it is not looked up first", async () => {
  const site = createSite();
  const game = await (await site.visitor().get(LEVEL)).type("b4D");
  const me = await (await game.visitor.get("/me")).submit("[name=make-code]");
  const code = me.find("[data-player-code]").getAttribute("data-player-code");
  const other = await (await site.visitor().get("/me")).submit("[name=player-code]", { "player-code": code });
  await (await other.visitor.get("/me")).submit("[name=replace-code]");
  const refused = await game.type("c4D");
  expect([refused.status, refused.find("#game")]).toEqual([403, null]);
  expect((await other.visitor.get(game.address)).game.steps).toBe(1);
});

test("a browser that replaced the code and never got the reply is still its player, and no other is", async () => {
  const site = createSite();
  const game = await (await site.visitor().get(LEVEL)).type("b4D");
  const me = await (await game.visitor.get("/me")).submit("[name=make-code]");
  const codeOn = (page) => page.find("[data-player-code]")?.getAttribute("data-player-code");
  const other = await (await site.visitor().get("/me")).submit("[name=player-code]", { "player-code": codeOn(me) });
  const before = new Map(game.visitor.cookies);
  const replaced = await me.submit("[name=replace-code]");
  game.visitor.cookies = before;
  expect(codeOn(await game.visitor.get("/me"))).toBe(codeOn(replaced));
  expect((await game.type("c4D")).game.moves).toBe(2);
  expect(codeOn(await other.visitor.get("/me"))).toBeUndefined();
});

describe("after a start with a wrong secret", () => {
  function servers() {
    const right = createSite();
    const wrong = (secret) => createSite({ store: right.store, signer: createSigner(secret) });
    const current = { site: right };
    return { right, wrong, current, visitor: new Visitor((request) => current.site.send(request)) };
  }

  test("the right one brings players back, even after several wrong ones", async () => {
    const { right, wrong, current, visitor } = servers();
    const game = await (await visitor.get(LEVEL)).type("b4D");
    for (const secret of ["one", "two", "three", "four"]) {
      current.site = wrong(secret);
      expect((await (await visitor.get(LEVEL)).type("c4D")).address).not.toBe(game.address);
    }
    current.site = right;
    for (const _ of ["at once", "and from then on"]) expect((await visitor.get(LEVEL)).address).toBe(game.address);
  });

  test("someone who left the computer meanwhile is not brought back", async () => {
    const { right, wrong, current, visitor } = servers();
    await (await visitor.get(LEVEL)).type("b4D");
    current.site = wrong("one");
    await (await visitor.get("/me")).submit("[name=leave]");
    current.site = right;
    expect((await visitor.get(LEVEL)).address).toBe(LEVEL);
  });
});

describe("one address", () => {
  test("cannot fill the disk with copies of a long game, whatever its cookies", async () => {
    const site = createSite();
    const long = await (await site.visitor().get(LEVEL)).type("b4D c4D b5U c5U ".repeat(4750));
    const copy = (i) =>
      site.visitor({ cookie: "player=x" }).post(`${long.address}/copy`, { key: i }, { "hx-request": "true" });
    const statuses = [];
    for (let i = 0; i < 100; i++) statuses.push((await copy(i)).status);
    const copies = statuses.filter((status) => status === 200).length;
    expect([copies > 10, copies < 70, statuses.at(-1)]).toEqual([true, true, 429]);
  });

  test("has room for a school of 1,000 to begin games at once, but not for endless new players", async () => {
    const site = createSite();
    const begin = (i) =>
      site.visitor({ cookie: "player=x" }).post(LEVEL, { rev: 0, key: i, move: "b4D" }, { "hx-request": "true" });
    const statuses = [];
    for (let i = 0; i < 1501; i++) statuses.push((await begin(i)).status);
    expect([new Set(statuses.slice(0, 1500)), statuses[1500]]).toEqual([new Set([200]), 429]);
  });
});

describe("a wrong clock", () => {
  test("set back an hour stops nobody", async () => {
    const site = createSite({ limiter: createLimiter(), clock: () => Date.now() });
    const page = await (await site.visitor().get(LEVEL)).type("b4D");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS });
    onTestFinished(() => vi.useRealTimers());
    expect((await page.type("c4D")).status).toBe(200);
  });

  /** A class and a game, and a way to run the expiry as the clock shows each of some times. */
  async function school(site = createSite({ limiter: undefined })) {
    const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
    const game = await (await site.visitor().get(LEVEL)).type("b4D");
    const began = site.time.now;
    return {
      site,
      game,
      async sweepAt(...offsets) {
        for (const offset of offsets) {
          site.time.now = began + offset;
          await sweepWhenSure(site.store, site.time.now);
        }
      },
      statuses: async () => [(await teacher.reload()).status, (await game.reload()).status],
    };
  }

  test.each([
    ["a year ahead for a day", [0, YEAR_MS, YEAR_MS + DAY_MS, DAY_MS, 3 * DAY_MS]],
    ["a year ahead from the first start", [YEAR_MS, YEAR_MS + 3000, 3000, 2 * DAY_MS]],
    ["a year ahead, and then two", [0, YEAR_MS, 2 * YEAR_MS, 3000, 2 * DAY_MS]],
  ])("%s deletes nothing", async (_, offsets) => {
    const { sweepAt, statuses } = await school();
    await sweepAt(...offsets);
    expect(await statuses()).toEqual([200, 200]);
  });

  test("a year behind costs neither the games played then, nor what was made then", async () => {
    const old = await school();
    await old.sweepAt(0, 2 * DAY_MS, -YEAR_MS);
    await old.game.type("c4D");
    const made = await school(old.site);
    await old.sweepAt(2 * DAY_MS + HOUR_MS, 4 * DAY_MS, 6 * DAY_MS);
    expect([await old.statuses(), await made.statuses()]).toEqual([
      [200, 200],
      [200, 200],
    ]);
  });

  test("that stays where it is for over a day is believed", async () => {
    const { sweepAt, statuses, site } = await school();
    await sweepAt(0, YEAR_MS, YEAR_MS + 2 * DAY_MS);
    site.time.now -= YEAR_MS;
    expect(await statuses()).toEqual([404, 404]);
  });
});
