import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { createStore } from "../../src/store/store.ts";
import { farAway } from "../support/far-away.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { createSite } from "../support/site.ts";

const SCRIPT = { "hx-request": "true" };

describe.skipIf(!POSTGRES)("round trips to PostgreSQL, with a pool of one", () => {
  let far;
  let site;
  beforeAll(async () => {
    far = await farAway(await freshDatabase());
    site = createSite({ store: createStore(await openPostgres(far.url, 1)) });
  });
  afterAll(async () => {
    await site.store.close();
    far.close();
    await dropDatabases();
  });

  /** The trips that each of these moves takes. */
  async function trips(start, moves) {
    const counts = [];
    let page = start;
    for (const move of moves) {
      const before = far.replies + far.partReplies;
      page = await page.submit("#play [name=rev]", { move }, SCRIPT);
      counts.push(far.replies + far.partReplies - before);
    }
    expect(page.game.steps).toBe(moves.length);
    return counts;
  }

  test.each([
    ["/klotski/heng-dao-li-ma", ["b4D", "c4D", "b5U"], [3, 1, 1]],
    ["/play?board=1.2.3-4.5.6-0.7.8", ["D", "U", "L"], [2, 1, 1]],
  ])("%s: the first move, and the next", async (address, moves, expected) => {
    expect(await trips(await site.visitor().get(address), moves)).toEqual(expected);
  });

  test("a class's move takes two", async () => {
    const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "heng-dao-li-ma" });
    const code = teacher.text("[data-class-code]");
    const pupil = await (await site.visitor().get("/join")).submit("#code", { code, name: "Ann" });
    expect((await trips(await pupil.follow("Blade"), ["b4D", "c4D", "b5U"])).slice(1)).toEqual([2, 2]);
  });
});
