import { afterAll, describe, expect, test } from "vitest";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { POSTGRES } from "../support/needs.ts";
import { solveKlotski } from "../support/plain.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { cleanUp, startServer } from "../support/processes.ts";
import { raceWith, rows } from "../support/races.ts";
import { Visitor } from "../support/site.ts";

afterAll(async () => {
  await cleanUp();
  await dropDatabases();
});

describe.skipIf(!POSTGRES)("instances on one PostgreSQL database", () => {
  test("start together, and take turns with one player's requests", async () => {
    const origin = "http://school.test";
    const env = {
      DATABASE_URL: await freshDatabase(),
      COOKIE_SECRET: "shared between the instances",
      PUBLIC_URL: origin,
      DENO_DEPLOY: "true",
    };
    const servers = await Promise.all([0, 1, 2].map(() => startServer({ ...env, DATA_DIR: "/dev/null/no-disk" })));
    expect(servers.map(({ output }) => output)).toEqual(Array(3).fill(expect.stringMatching(/^Huarongdao is at/)));
    let turn = 0;
    const balance = (request) => fetch(new Request(request.url.replace(origin, servers[turn++ % 3].origin), request));
    const visitor = () => new Visitor(balance, {}, origin);

    const me = visitor();
    let page = await me.get("/klotski/opening-1");
    for (const move of solveKlotski(findLevel("opening-1").board)) page = await page.type(move);
    expect((await me.get("/klotski")).text("[data-score]")).toBe("30");

    page = await (await me.get("/numbers/6x3")).type("hint");
    const remaining = (each) => +each.find("#game").getAttribute("data-remaining");
    const planned = remaining(page);
    for (let i = 0; i < 6; i++) page = await (await page.submit("#play-hint")).type("hint");
    expect(page.game.steps + remaining(page)).toBe(planned);

    page = await (await me.get("/klotski/heng-dao-li-ma")).type("board");
    for (let race = 0; race < 10; race++) {
      const replies = await Promise.all([page.type("b4D"), page.type("c4D")]);
      expect(replies.map(({ status, game }) => [status, game.steps]).sort()).toEqual([
        [200, 1],
        [409, 1],
      ]);
      page = await (await page.reload()).type("undo");
    }

    const teacher = await (await visitor().get("/classes/new")).submit("#puzzles", { puzzles: "heng-dao-li-ma" });
    const home = await (await me.get("/join")).submit("#code", {
      code: teacher.text("[data-class-code]"),
      name: "王小明",
    });
    await (await home.follow("Blade")).type("b4D");
    await expect
      .poll(async () => (await teacher.reload()).text("tbody"))
      .toMatch(/王小明 Playing 1 made, par 81 .* 80 to go/);
  });

  test("run one race between them, and a restart in mid-round loses nothing", async () => {
    const origin = "http://school.test";
    const env = {
      DATABASE_URL: await freshDatabase(),
      COOKIE_SECRET: "shared between the instances",
      PUBLIC_URL: origin,
    };
    const servers = await Promise.all([startServer(env), startServer(env)]);
    let turn = 0;
    const balance = (request) => fetch(new Request(request.url.replace(origin, servers[turn++ % 2].origin), request));
    const site = { visitor: () => new Visitor(balance, {}, origin) };

    const { host, address, racers } = await raceWith(site, ["Ann", "Bo"]);
    await (await host.get(address)).submit("button[name=start]");
    await expect.poll(async () => (await racers[0].get(address)).game.status).toBe("playing");
    const ann = await (await racers[0].get(address)).type("L");
    await servers[0].stop("SIGKILL");
    servers[0] = await startServer(env);
    await (await racers[1].get(address)).type("L L");
    await ann.type("L");
    for (const _ of servers) {
      const page = await host.get(address);
      expect([
        page.all(".podium li").length,
        rows(page)
          .map(([name, rank]) => name + rank)
          .sort(),
      ]).toEqual([2, [expect.stringMatching(/^Ann[12]$/), expect.stringMatching(/^Bo[12]$/)]]);
    }
  });
});
