import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { cleanUp, temporaryFolder } from "../support/processes.ts";
import { createSite } from "../support/site.ts";

afterAll(cleanUp);

async function gameAfter(statement) {
  const file = join(temporaryFolder(), "games.sqlite");
  const lines = [];
  const store = createStore(openSqlite(file));
  onTestFinished(() => store.close());
  const site = createSite({ store, log: (line) => lines.push(line) });
  const page = await (await site.visitor().get("/klotski/heng-dao-li-ma")).type("b4D c4D");
  new Sqlite(file).exec(statement).close();
  return { page, lines };
}

test.each([
  ["details = '{'", ""],
  ["details = '{\"coaching\": 1}'", ""],
  ["done = 'b4D a1Q'", ""],
  ["done = 'b1D c4D'", "/history"],
])("a game with %s is a 500, with its stack in the log", async (damage, below) => {
  const { page, lines } = await gameAfter(`update games set ${damage}`);
  const broken = await page.visitor.get(page.address + below);
  expect([broken.status, broken.said]).toEqual([500, expect.stringContaining("on our side")]);
  expect(lines.at(-1)).toMatch(/ 500 .*Error.*\\n +at /);
});

test("a failure of the database is a 503", async () => {
  const { page } = await gameAfter("create trigger full before update on games begin select raise(fail, 'full'); end");
  const refused = await page.type("undo");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "2"]);
});

test.each([
  ["/favicon.ico", "image/webp,image/*,*/*;q=0.8"],
  ["/apple-touch-icon.png", "*/*"],
  ["/static/styles-of-an-earlier-release.css", "text/css,*/*;q=0.1"],
])("the missing file %s neither makes a player nor renews one", async (address, accept) => {
  const visitor = createSite().visitor();
  const asStranger = await visitor.get(address, { accept });
  await visitor.get("/");
  const asPlayer = await visitor.get(address, { accept });
  for (const reply of [asStranger, asPlayer]) expect([reply.status, reply.headers.getSetCookie()]).toEqual([404, []]);
});

test("a missing page makes a player, as any other page does", async () => {
  const visitor = createSite().visitor();
  const page = await visitor.get("/index.html", { accept: "text/html,*/*;q=0.8" });
  expect([page.status, visitor.cookies.has("player")]).toEqual([404, true]);
});
