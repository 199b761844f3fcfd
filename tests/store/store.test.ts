import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { DAY_MS, STOPPED_CLOCK } from "../../src/play/clock.ts";
import { linkedGame, withAttempt } from "../../src/play/game.ts";
import { GAME_DAYS } from "../../src/play/limits.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { sweep } from "../../src/server/expiry.ts";
import { CorruptRow, StoreUnavailable } from "../../src/store/failure.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { POSTGRES } from "../support/needs.ts";
import { HENG_DAO } from "../support/plain.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { allRows } from "../support/rows.ts";

const NOW = Date.UTC(2040, 0, 1);
const ACTOR = { player: "p", generation: 0 };
const setup = openBoard(HENG_DAO);
const saved = (id, { occasion = { kind: "copy" }, ...changes } = {}, moves = "b4DR") => ({
  id,
  player: "p",
  rev: 1,
  writeId: 0,
  lastRequest: "r",
  moved: { rev: 1, request: "r" },
  game: { ...withAttempt(linkedGame(setup, readMoves(setup.puzzle, setup.board, moves).value), changes), occasion },
});
const CLASS = {
  id: "c",
  code: "ACE347",
  title: "三年级'二班",
  version: 0,
  hints: true,
  ranking: false,
  byTime: false,
  locked: false,
  pickingUntil: 0,
  expiresAt: NOW + 1,
};
const pupil = (id, name) => ({
  id,
  name,
  player: `player ${id}`,
  number: null,
  holder: null,
  open: false,
  position: null,
  joinedAt: 0,
});

afterAll(dropDatabases);

describe.each([
  ["SQLite", true, () => openSqlite(":memory:")],
  ["PostgreSQL", POSTGRES, async () => openPostgres(await freshDatabase())],
])("%s", (_name, available, open) => {
  describe.skipIf(!available)("store", () => {
    let database;
    let store;
    beforeEach(async () => {
      database = await open();
      store = createStore(database);
    });
    afterEach(() => store.close());

    test("gives back a game as it was saved, at every revision", async () => {
      const first = saved("g", {
        occasion: { kind: "challenge", count: 90 },
        coaching: { par: null },
        notice: { reports: [], focus: "\0'", at: NOW },
      });
      await store.games.save(first, NOW, ACTOR);
      expect(await store.games.find("g")).toMatchObject({ ...first, writeId: expect.any(Number) });
      const second = {
        ...saved(
          "g",
          {
            occasion: { kind: "challenge", count: 90 },
            helped: false,
            won: true,
            clock: { ...STOPPED_CLOCK, elapsedMs: 2 ** 33, actedAt: NOW },
          },
          "b4DR c4L",
        ),
        rev: 2,
        writeId: (await store.games.find("g")).writeId,
      };
      expect(await store.games.save(second, NOW, ACTOR)).toBe(true);
      expect(await store.games.find("g")).toMatchObject({ ...second, writeId: expect.any(Number) });
      expect(await store.games.find("other")).toBeUndefined();
    });

    test("lets exactly one of several racing writes win", async () => {
      for (const rev of [1, 2]) {
        const { writeId = 0 } = (await store.games.find("g")) ?? {};
        const results = await Promise.all(
          ["b4D", "c4D", "a5R"].map((move) => store.games.save({ ...saved("g", {}, move), rev, writeId }, NOW, ACTOR)),
        );
        expect(results.filter(Boolean)).toHaveLength(1);
      }
    });

    test("expires untouched games, and keeps the results of wins", async () => {
      for (const game of [saved("old"), saved("won", { won: true }), saved("resumed")])
        await store.games.save(game, NOW, ACTOR);
      await store.games.save({ ...(await store.games.find("resumed")), rev: 2 }, NOW + 5 * DAY_MS, ACTOR);
      await sweep(store, NOW + GAME_DAYS * DAY_MS);
      expect(await store.games.countOf("p")).toBe(3);
      await sweep(store, NOW + (GAME_DAYS + 1) * DAY_MS);
      expect(await store.games.ofPlayer("p")).toMatchObject([{ id: "resumed" }, { id: "won", won: true, moves: 1 }]);
      expect([await store.games.find("won"), await store.games.countOf("p")]).toEqual([undefined, 1]);
    });

    test("keeps codes unique, and finds a seat by its player or its holder", async () => {
      const { classes, pupils } = store;
      expect([await classes.create(CLASS), await classes.create({ ...CLASS, id: "d" })]).toEqual([true, false]);
      await classes.change("c", { locked: true });
      expect(await classes.find("code", CLASS.code, NOW)).toEqual({ ...CLASS, locked: true, version: 1 });
      await pupils.add("c", [pupil("a", "Ann")]);
      expect(await pupils.ofClass("c")).toEqual([pupil("a", "Ann")]);
      await pupils.setHolder("a", { holder: "guest", open: false });
      expect(await pupils.seats("player", "guest", NOW)).toHaveLength(1);
      expect(await pupils.seats("player", "player a", NOW)).toMatchObject([
        { pupil: { name: "Ann" }, class: { code: CLASS.code } },
      ]);
    });

    test("takes pupils and games away with an expired class", async () => {
      await store.classes.create(CLASS);
      await store.pupils.add("c", [pupil("a", "Ann")]);
      await store.games.save(saved("g", { occasion: { kind: "class", pupil: "a", slot: 0 } }), NOW, ACTOR);
      await sweep(store, NOW);
      expect([await store.activity.gamesAt(["a"], [0]), await store.activity.gamesAt([], [0])]).toMatchObject([
        [{ id: "g", slot: 0 }],
        [],
      ]);
      await sweep(store, NOW + 1);
      expect([await store.pupils.ofClass("c"), await store.games.find("g")]).toEqual([[], undefined]);
    });

    test.each([
      ["details", "{Ann", "not JSON"],
      ["occasion", '{"kind":"Ann"}', "unexpected value at the top level"],
      ["details", '{"coaching":{"par":{"length":"Ann","optimal":true}}}', "unexpected value at coaching.par.length"],
      ["details", '"Ann"', "unexpected value at the top level"],
      ["details", '{"notice":{"reports":["Ann"],"at":1}}', "unexpected value at notice.reports.0"],
      ["places", "0010", "does not fit the board"],
      ["places", "9".repeat(20), "does not fit the board"],
      ["places", "x".repeat(20), "does not fit the board"],
      ["details", '{"selected":10}', "no such piece"],
    ])("reports games.%s holding %s as corrupt, without quoting it", async (column, value, fault) => {
      await store.games.save(saved("g"), NOW, ACTOR);
      await database.db.update(database.tables.games).set({ [column]: value });
      const error = await store.games.find("g").catch((thrown) => thrown);
      expect(error).toBeInstanceOf(CorruptRow);
      expect([error.message, error.cause]).toEqual([`Corrupt games.${column}: ${fault}`, undefined]);
      expect(error.stack).toContain("fromRow");
    });

    test("reports a class's corrupt puzzles", async () => {
      await store.classes.create(CLASS);
      await store.sets.add("c", {
        id: "s",
        title: "",
        hidden: false,
        puzzles: [{ slot: 0, board: HENG_DAO, par: "81" }],
      });
      await expect(store.sets.ofClass("c")).rejects.toBeInstanceOf(CorruptRow);
    });

    test("keeps reports of kinds that it does not know", async () => {
      const game = saved("g", { notice: { reports: [{ kind: "new", extra: [1] }], at: NOW } });
      await store.games.save(game, NOW, ACTOR);
      expect(await store.games.find("g")).toMatchObject({ game: game.game });
    });

    test("a transaction that fails takes back its own writes, and nobody else's", async () => {
      const failing = store.transaction(async () => {
        await store.classes.create(CLASS);
        await store.pupils.add("c", [pupil("a", "Ann")]);
        throw new RangeError("cut short");
      });
      const others = ["g", "h", "i"].map((id) => store.games.save(saved(id), NOW, ACTOR));
      await expect(failing).rejects.toBeInstanceOf(RangeError);
      expect(await Promise.all(others)).toEqual([true, true, true]);
      const { classes, pupils, names, games } = await allRows(database);
      expect([classes, pupils, names, games.length]).toEqual([[], [], [], 3]);
    });

    test("lets a bug of ours through, and stays healthy", async () => {
      await expect(store.games.save(saved("g", { position: undefined }), NOW, ACTOR)).rejects.toBeInstanceOf(TypeError);
      await expect(store.ping()).resolves.toBeUndefined();
    });

    test("is unavailable when the driver fails, and gives only its code", async () => {
      const error = await store.pupils.add("no such class", [pupil("a", "Ann")]).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(StoreUnavailable);
      expect(error.message).toMatch(/^database: (SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/);
      await store.close();
      for (const query of [() => store.ping(), () => store.games.find("g"), () => store.games.save(saved("g"), NOW, 0)])
        await expect(query()).rejects.toBeInstanceOf(StoreUnavailable);
    });
  });
});
