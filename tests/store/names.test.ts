import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { seeded, shuffle } from "../../src/puzzles/random.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { cleanUp, temporaryFolder } from "../support/processes.ts";

afterAll(cleanUp);

const SETTINGS = { version: 0, hints: true, ranking: false, byTime: false, locked: false, expiresAt: 1 };

/** Classes of 30, whose pupils join and play in a random order, so that SQLite moves their rows about. */
async function school(classes) {
  const folder = temporaryFolder();
  const database = openSqlite(join(folder, "school.sqlite"));
  const store = createStore(database);
  onTestFinished(() => store.close());
  const random = seeded(1);
  const pupils = Array.from({ length: classes * 30 }, (_, i) => ({
    id: String(random()),
    classId: `class ${i % classes}`,
    name: `<${i}${"x".repeat(random() * 15)}>`,
  }));
  await store.transaction(async () => {
    for (let i = 0; i < classes; i++)
      await store.classes.create({ ...SETTINGS, id: `class ${i}`, code: `${i}`, title: "" });
    for (const { classId, ...pupil } of pupils)
      await store.pupils.add(classId, [{ ...pupil, player: pupil.id, open: false }]);
    shuffle(pupils, random);
    for (const { id } of pupils) await store.activity.touch(id, 1, 2 ** 41);
  });
  const onDisk = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
  const rowsWritten = () => database.db.$client.prepare("select total_changes()").pluck().get();
  return {
    store,
    pupils,
    rowsWritten,
    namesOnDisk: () =>
      new Set(
        onDisk()
          .join()
          .match(/<\d+x*>/g),
      ),
  };
}

test("exactly the removed pupils' names leave the SQLite file", async () => {
  const { store, pupils, namesOnDisk } = await school(60);
  for (const { id } of pupils.splice(0, 300)) await store.pupils.remove(id);
  const gone = Array.from({ length: 30 }, (_, i) => `class ${i}`);
  for (const id of gone) await store.classes.remove(id);
  const kept = pupils.filter(({ classId }) => !gone.includes(classId));
  expect(namesOnDisk()).toEqual(new Set(kept.map(({ name }) => name)));
});

test("a race's title leaves the file when it is corrected, when it expires and when its class is deleted", async () => {
  const { store, namesOnDisk } = await school(1);
  const plan = { rounds: [], limitMs: 5000, by: "time", open: false };
  const race = { ...plan, host: "host", classId: null, version: 0, rematch: null, expiresAt: 9 };
  const titles = () => [...namesOnDisk()].filter((name) => /<90\d>/.test(name)).sort();
  await store.races.create({ ...race, code: "A", title: "<901>" }, null);
  await store.races.create({ ...race, code: "B", title: "<902>", expiresAt: 1 }, null);
  await store.races.create({ ...race, code: "C", title: "<903>", classId: "class 0" }, null);
  await store.races.correct("A", { ...plan, title: "<904>" });
  expect(titles()).toEqual(["<902>", "<903>", "<904>"]);
  await store.races.expire(1);
  await store.classes.remove("class 0");
  expect(titles()).toEqual(["<904>"]);
});

test("removing a pupil writes the same two rows, however many other classes there are", async () => {
  const { store, pupils, rowsWritten } = await school(20);
  const before = rowsWritten();
  await store.pupils.remove(pupils[0].id);
  expect(rowsWritten() - before).toBe(2);
});
