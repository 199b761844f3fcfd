import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { createSite, Visitor } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

test("an input that changes nothing makes no other page stale", async () => {
  const first = await (await createSite().visitor().get(LEVEL)).type("b4D");
  let other = await first.reload();
  for (const command of ["redo", "gaps", "hint", "cao cao"]) other = await other.type(command);
  const moved = await first.type("c4D");
  expect([moved.status, moved.game.steps, moved.text()]).toEqual([200, 2, expect.stringContaining("Helped")]);
  await moved.type("redo");
  expect([(await first.type("c4D")).game.steps, (await other.type("undo")).status]).toEqual([2, 409]);
});

// The first move is legal in the game that the instance remembers too. The second is legal only in the restored game.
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
