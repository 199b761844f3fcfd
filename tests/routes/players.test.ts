import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { MOST_PUPILS } from "../../src/classroom/class.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweep } from "../../src/server/expiry.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { cleanUp, temporaryFolder } from "../support/processes.ts";
import { newClass, pupilPage, score, useCode, win } from "../support/school.ts";
import { createSite } from "../support/site.ts";

afterAll(() => Promise.all([cleanUp(), dropDatabases()]));

const press = async (me, selector) => (await me.get("/me")).submit(selector);
const codeOn = (page) => page.find("[data-player-code]").getAttribute("data-player-code");
const makeCode = async (me) => codeOn(await press(me, "[name=make-code]"));
const names = async (me, address = "/") => (await me.get(address)).all(".badge bdi").map((name) => name.textContent);

describe.each(POSTGRES ? ["SQLite", "PostgreSQL"] : ["SQLite"])("on %s", (engine) => {
  async function openSite() {
    const store = createStore(engine === "SQLite" ? openSqlite(":memory:") : await openPostgres(await freshDatabase()));
    onTestFinished(() => store.close());
    return createSite({ store });
  }

  test("a class's points follow the name to a second computer, and the next pupil at the first starts from nothing", async () => {
    const site = await openSite();
    const { teacher, join, first } = await newClass(site);
    const [one, two] = [site.visitor(), site.visitor()];
    await join(one, "Ann");
    await win(one, "opening-2");
    await join(one, "Bo");
    await (await pupilPage(teacher)).submit("[name=release]");
    await join(two, "ann");
    await win(two, "opening-1", first);
    expect([await score(one), await names(one), await score(two), await names(two)]).toEqual([0, ["Bo"], 30, ["Ann"]]);
  });

  test("a code, however it is typed, makes another device the same player until it is replaced", async () => {
    const site = await openSite();
    const [school, home] = [site.visitor(), site.visitor()];
    await win(school, "opening-1");
    const code = await makeCode(school);
    expect(code).toMatch(/^[3479ACEFHJKMNPRTWXY]{12}$/);
    await useCode(home, ` ${code.slice(0, 5).toLowerCase()}-　${code.slice(5)}\n`);
    const game = await (await home.get("/klotski/heng-dao-li-ma")).type("b4D");
    expect([await score(home), (await school.get("/klotski/heng-dao-li-ma")).address]).toEqual([30, game.address]);

    const replaced = codeOn(await press(school, "[name=replace-code]"));
    expect([(await game.type("c4D")).status, await score(home), await score(school)]).toEqual([403, 0, 30]);
    const refused = await useCode(home, code);
    expect([refused.status, refused.find("[autofocus]").getAttribute("value")]).toEqual([404, code]);
    const scanned = await home.get(`/me?code=${replaced}`);
    expect(await score(home)).toBe(0);
    await scanned.submit("main button");
    expect(await score(home)).toBe(30);
  });

  test.each([
    ["yes", 60],
    ["no", 30],
  ])("progress that no code covers is added only if the player says so: %s", async (answer, total) => {
    const site = await openSite();
    const [school, home] = [site.visitor(), site.visitor()];
    await win(school, "opening-1");
    await win(home, "opening-2");
    const question = await useCode(home, await makeCode(school));
    expect(question.text()).toContain("30 points, 1 game won");
    await question.submit(`[name=add][value=${answer}]`);
    expect([await score(home), await score(school)]).toEqual([total, total]);
  });

  test("erasing takes games, names and the code, on every device", async () => {
    const site = await openSite();
    const { teacher, join } = await newClass(site);
    const [school, home] = [site.visitor(), site.visitor()];
    await join(school, "Annabel");
    const game = await win(school, "opening-2");
    const code = await makeCode(school);
    await useCode(home, code);
    await press(school, "[name=erase]");
    expect([await score(home), (await game.reload()).status, (await useCode(home, code)).status]).toEqual([
      0, 404, 404,
    ]);
    expect((await teacher.reload()).html).not.toContain("Annabel");
  });

  test("a class holds its limit when everyone joins at once", async () => {
    const site = await openSite();
    const { code } = await newClass(site);
    const forms = await Promise.all(Array.from({ length: MOST_PUPILS + 10 }, () => site.visitor().get("/join")));
    const replies = await Promise.all(forms.map((form, i) => form.submit("#code", { code, name: `pupil ${i}` })));
    expect([200, 409].map((status) => replies.filter((reply) => reply.status === status).length)).toEqual([
      MOST_PUPILS,
      10,
    ]);
  });

  test("a class lasts 180 days from its last use, and its points outlast it", async () => {
    const site = await openSite();
    const { teacher, join, first } = await newClass(site);
    const me = site.visitor();
    await join(me, "Ann");
    site.time.now += 100 * DAY_MS;
    await win(me, "opening-1", first);
    site.time.now += 179 * DAY_MS;
    expect((await teacher.reload()).status).toBe(200);
    site.time.now += DAY_MS;
    await sweep(site.store, site.time.now);
    expect([(await teacher.reload()).status, await names(me), await score(me)]).toEqual([404, [], 30]);
  });
});

test.each([
  [{}, 0],
  [{ mine: "on" }, 30],
])("the join form shows nameless progress, and with %j the pupil has %i points", async (answer, total) => {
  const site = createSite();
  const me = site.visitor();
  await win(me, "opening-2");
  expect((await me.get("/join")).text("fieldset")).toContain("someone has 30 points");
  await (await newClass(site)).join(me, "Ann", answer);
  expect([await score(me), await names(me)]).toEqual([total, ["Ann"]]);
});

test("one person is in several classes, and a class's rules stay in the class", async () => {
  const site = createSite();
  const me = site.visitor();
  const older = await newClass(site);
  await older.join(me, "Ann");
  site.time.now += 1000;
  await (await newClass(site, { hints: undefined })).join(me, "Annie", { mine: "on" });
  const own = await (await me.get("/klotski/opening-2")).type("hint");
  expect(own.find("#play-hint")).not.toBeNull();
  for (const address of ["/klotski", "/numbers", "/guide", "/editor", "/nowhere", own.address]) {
    expect(await names(me, address), address).toEqual(["Annie"]);
  }
  expect([await names(me), await names(me, `/classes/${older.code}`)]).toEqual([["Annie", "Ann"], ["Ann"]]);
  await (await newClass(site)).join(me, "ANN", { mine: "on" });
  expect(await names(me)).toHaveLength(3);
  await (await me.get("/guide")).submit(".badge button");
  expect(await names(me)).toEqual([]);
});

test("the same seat number in another class is another child", async () => {
  const site = createSite();
  const computer = site.visitor();
  await (await newClass(site)).join(computer, "7");
  await win(computer, "opening-2");
  await (await newClass(site)).join(computer, "7");
  expect([await score(computer), await names(computer)]).toEqual([0, ["7"]]);
});

test("nobody is deleted by Not me or by the next pupil, and a double click joins once", async () => {
  const site = createSite();
  const { teacher, join, code } = await newClass(site);
  const computer = site.visitor();
  await (await join(computer, "Ann")).submit(".badge button");
  await join(computer, "Bo");
  const form = await computer.get("/join");
  const twice = await Promise.all([0, 1].map(() => form.submit("#code", { code, name: "Cy" })));
  expect(twice.map(({ status }) => status)).toEqual([200, 200]);
  await teacher.submit("[name=locked]");
  for (const name of ["Ann", "Bo"]) expect((await join(site.visitor(), name)).text(".badge bdi")).toBe(name);
  expect((await join(site.visitor(), "Cy")).status).toBe(409);
});

test("leaving asks only where something would be lost, erases nothing, and disarms the tabs left open", async () => {
  const me = createSite().visitor();
  expect((await (await me.get("/")).visitor.post("/me", { leave: "yes" })).address).toBe("/");
  await win(me, "opening-1");
  const tabs = [await me.get("/klotski/opening-2"), await (await me.get("/klotski/heng-dao-li-ma")).type("b4D")];
  const page = await (await press(me, "[name=leave]")).submit("[name=make-code]");
  expect([(await page.submit("[name=leave]")).address, await score(me)]).toEqual(["/", 0]);
  for (const tab of tabs) expect((await tab.submit("#choices button")).said).toContain("Someone else");
  await useCode(me, codeOn(page));
  expect(await score(me)).toBe(30);
});

test("guessing is slowed, and never holds up a neighbour's right code", async () => {
  const site = createSite();
  const code = await makeCode(site.visitor());
  const guess = async (me) => (await useCode(me, "AAAA AAAA AAAA")).status;
  const guesser = site.visitor();
  for (let i = 0; i < 10; i++) expect(await guess(guesser)).toBe(404);
  expect([await guess(guesser), (await useCode(guesser, code)).status]).toEqual([429, 429]);
  for (let i = 0; i < 1490; i++) await guess(site.visitor());
  expect([await guess(site.visitor()), (await useCode(site.visitor(), code)).status]).toEqual([429, 200]);
});

test("no code is in the log or the database, and a deleted class's names are gone from the disk", async () => {
  const folder = temporaryFolder();
  const lines = [];
  const store = createStore(openSqlite(joinPath(folder, "games.sqlite")));
  onTestFinished(() => store.close());
  const site = createSite({ store, log: (line) => lines.push(line) });
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => readFileSync(joinPath(folder, name), "utf8"))
      .join();
  const [gone, kept] = [await newClass(site, { title: "Zebra class" }), await newClass(site)];
  for (let i = 0; i < 80; i++) {
    await gone.join(site.visitor(), `Zebra ${i * 37}`);
    await kept.join(site.visitor(), `Yak ${i}`);
  }
  const code = await makeCode(site.visitor());
  await (await site.visitor().get(`/me?code=${code}`)).submit("main button");
  expect([onDisk().includes("Zebra"), (onDisk() + lines).includes(code)]).toEqual([true, false]);
  await gone.teacher.submit("[name=delete]");
  expect([/zebra/i.test(onDisk()), onDisk().includes("Yak 79")]).toEqual([false, true]);
});
