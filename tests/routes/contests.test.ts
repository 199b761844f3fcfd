import { describe, expect, test } from "vitest";
import { MOST_TEAMS } from "../../src/racing/race.ts";
import { contest, enterClass, winInTurn } from "../support/contest.ts";
import { ENGINES, siteOn } from "../support/engines.ts";
import { phase, poll, raceWith, SHORT, startRound } from "../support/races.ts";
import { allRows } from "../support/rows.ts";
import { newClass, pupilPage } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const TWO = [
  ["Oaks", "Ann", "Bo"],
  ["Elms", "Ann"],
];
const texts = (page, selector) => page.all(selector).map((element) => element.textContent);
const cells = (page, selector) => page.all(selector).map((row) => [...row.children].map((cell) => cell.textContent));
const stored = async (site, address) =>
  (await site.store.races.state(address.split("/").at(-1), site.time.now, { exact: true })).race;

describe("a race's title and rounds", () => {
  test("the title is text on the race's pages, is in no link preview, and goes on to a rematch", async () => {
    const site = createSite();
    const title = "<b>4A</b> Cup";
    const race = await contest(site, TWO, { title });
    await winInTurn(site, race, race.racers);
    for (const path of ["", "/projector", "/certificates"]) {
      const page = await site.visitor().get(race.address + path);
      expect(page.text("h1")).toContain(title);
      expect(
        page
          .all("meta")
          .map((meta) => meta.getAttribute("content"))
          .join(),
      ).not.toContain("4A");
    }
    for (const { teacher } of race.classes) expect((await teacher.reload()).text()).toContain(title);
    const next = await (await race.host.get(race.address)).submit("#rematch");
    expect([next.text("h1"), texts(next, ".teams bdi")]).toEqual([title, ["Oaks", "Elms"]]);
  });

  test("a long title is refused, and the form keeps what was typed", async () => {
    const form = await createSite().visitor().get("/races/new?puzzles=4x4");
    expect(form.text("#puzzles")).toBe("4x4");
    const refused = await form.submit("#make", { title: "x".repeat(61), puzzles: "2x2" });
    expect([refused.status, refused.text("#puzzles")]).toEqual([422, "2x2"]);
    expect(refused.said).toContain("60");
  });

  test("the host alone sees the fixed boards, and nobody sees a dealt one", async () => {
    const site = createSite();
    const { host, address, racers } = await raceWith(site, ["Ann"], { puzzles: `Warm-up: ${SHORT}\n4x4\n9 moves` });
    const page = await host.get(address);
    expect(page.all(".rounds li").map((card) => !!card.querySelector("svg"))).toEqual([true, false, false]);
    expect(texts(page, ".rounds bdi")).toEqual(["Warm-up", "4×4", "9 moves"]);
    expect((await racers[0].get(address)).find(".rounds")).toBeNull();
    expect((await host.get(`${address}/projector`)).find(".rounds")).toBeNull();
  });

  test.each(ENGINES)(
    "on %s, the form comes back filled in, and a correction reaches those who wait",
    async (engine) => {
      const site = await siteOn(engine);
      const list = `Warm-up: ${SHORT}\nopening-1\n4x4\n9 moves`;
      const { host, address, racers } = await raceWith(site, ["Ann"], { title: "Cpu", puzzles: list, limit: "45" });
      const waiting = await racers[0].get(address);
      const form = await (await host.get(address)).follow("Change the race");
      expect([form.text("#puzzles"), form.text("#limit [selected]")]).toEqual([list, "45 seconds"]);
      const saved = await form.submit("#make", { title: "Cup", puzzles: SHORT, limit: "60", by: "moves" });
      expect([saved.address, texts(saved, "[data-racer]")]).toEqual([address, ["Ann"]]);
      const news = await poll(waiting, "#race");
      expect(news.text("#race-title")).toBe("Cup");
      expect(news.text("#race")).toContain("One round of up to 1 minute. The fewest steps win.");
    },
  );

  test("nobody else corrects a race, nor does its host after the start", async () => {
    const site = createSite();
    const { host, address, racers } = await raceWith(site, ["Ann"]);
    const form = await host.get(`${address}/edit`);
    expect((await racers[0].get(`${address}/edit`)).status).toBe(403);
    expect((await racers[0].post(`${address}/edit`, { puzzles: "4x4" })).status).toBe(403);
    await startRound(site, host, address);
    expect((await form.submit("#make", { puzzles: "4x4" })).status).toBe(409);
    expect((await stored(site, address)).rounds[0].board).toBe(SHORT);
  });
});

describe("several classes", () => {
  test("an open class page offers the race once the class is entered, and namesakes are two racers", async () => {
    const site = createSite();
    const { code, host, address } = await contest(site, [["Oaks", "Ann"]]);
    const elms = await newClass(site, { title: "Elms" });
    const page = await elms.join(site.visitor(), "Ann");
    expect((await page.visitor.post(address, { name: "Ann" })).status).toBe(403);
    for (const typed of [code.toLowerCase(), code])
      expect((await enterClass(elms, typed)).said).toContain("Spring Cup");
    site.time.now += 3000;
    await (await poll(page, "#race-offer")).submit("#join-race");
    expect(texts(await host.get(address), "[data-racer]")).toEqual(["Ann Oaks", "Ann Elms"]);
    expect((await elms.teacher.visitor.post(`${elms.teacher.address}/races/${code}`, {})).status).toBe(403);
  });

  test("a class is told why it cannot be entered", async () => {
    const site = createSite();
    const elms = await newClass(site);
    const closed = await contest(site, [["Oaks"]], { open: undefined });
    const friends = await raceWith(site, []);
    const over = await contest(site, [["Ash", "Ann"]]);
    await winInTurn(site, over, over.racers);
    const full = await contest(
      site,
      Array.from({ length: MOST_TEAMS }, () => ["Yew"]),
    );
    for (const [code, reason] of [
      [closed.code, "not open to other classes"],
      [friends.address.slice(-5), "not for classes"],
      [over.code, "is over"],
      [full.code, "20 classes"],
      ["22222", "No race"],
    ])
      expect((await enterClass(elms, code)).said).toContain(reason);
  });

  test("classes are told apart without showing their codes", async () => {
    const site = createSite();
    const { address, classes } = await contest(site, [["4A"], ["4A"], ["", "Ann"]]);
    const page = await site.visitor().get(address);
    expect(texts(page, ".teams bdi")).toEqual(["4A (1)", "4A (2)", "Team 3"]);
    for (const { code } of classes) expect(page.html).not.toContain(code);
  });

  test("a pupil of two of the classes chooses which to race for", async () => {
    const site = createSite();
    const { address, classes, host } = await contest(site, [["Oaks"], ["Elms"]]);
    const me = site.visitor();
    for (const each of classes) await each.join(me, "Ann", { mine: "on" });
    const page = await me.get(address);
    const chosen = page.text("#join-race-1").match(/Oaks|Elms/)[0];
    await page.submit("#join-race-1");
    expect(texts(await host.get(address), "[data-racer]")).toEqual([`Ann ${chosen}`]);
  });

  test("a class counts its best three, on the page, the projector and the CSV", async () => {
    const site = createSite();
    const race = await contest(site, [["Oaks", "A", "B", "C", "D"], ["=Elms", "E", "F", "G"], ["Ash"]]);
    const [a, b, c, d, e, f, g] = race.racers;
    await winInTurn(site, race, [a, e, f, g, b, c, d]);
    for (const path of ["", "/projector"])
      expect(cells(await race.host.get(race.address + path), "[data-team]")).toEqual([
        ["1", "=Elms", "3", "3", "0:09.00"],
        ["2", "Oaks", "4", "3", "0:12.00"],
        ["–", "Ash", "0", "0", "0:00.00"],
      ]);
    const own = cells(await race.host.get(race.address), ".team-results tbody tr").map((row) => row[0] + row[1][0]);
    expect(own).toEqual(["1E", "2F", "3G", "1A", "2B", "3C", "4D"]);
    const lines = (await race.host.get(`${race.address}/results.csv`)).html.split(/\r?\n/);
    expect(lines[0]).toMatch(/,Result,Class,Place in class,Place of class$/);
    expect(lines[2]).toMatch(/^E,1,2,.*,'=Elms,1,1$/);
    expect(lines[5]).toMatch(/^B,1,5,.*,Oaks,2,2$/);
  });

  test.each([
    ["teacher", ENGINES[0]],
    ["host", ENGINES.at(-1)],
  ])("the %s can take a class out, until the start", async (who, engine) => {
    const site = await siteOn(engine);
    const { host, address, classes, code } = await contest(site, TWO);
    const form = () => (who === "host" ? host.get(`${address}/racers`) : classes[1].teacher.reload());
    const button = who === "host" ? "[name=team]" : `form[action$="${code}"] [name=leave]`;
    await (await form()).submit(button);
    expect(texts(await host.get(address), "[data-racer]")).toEqual(["Ann", "Bo"]);
    await enterClass(classes[1], code);
    const stale = await form();
    const team = (await host.get(`${address}/racers`)).find("[name=team]").getAttribute("value");
    expect((await classes[1].teacher.visitor.post(`${address}/racers`, { team })).status).toBe(403);
    await startRound(site, host, address);
    expect((await stale.submit(button)).status).toBe(409);
  });

  test.each(ENGINES)("on %s, removing a pupil or deleting a class takes the names out at once", async (engine) => {
    const site = await siteOn(engine);
    const race = await contest(site, [
      ["Oaks", "Ann"],
      ["Elms", "Cyril", "Dinah"],
    ]);
    await winInTurn(site, race, race.racers);
    const { teacher } = race.classes[1];
    const shown = async () => (await race.host.get(race.address)).text().match(/Cyril|Dinah|Elms/g) ?? [];
    await (await pupilPage(teacher, "Cyril")).submit("[name=remove]");
    expect(new Set(await shown())).toEqual(new Set(["Dinah", "Elms"]));
    await teacher.visitor.post(teacher.address, { delete: "yes" });
    expect(await shown()).toEqual([]);
    await race.host.post(race.classes[0].teacher.address, { delete: "yes" });
    const { names, teams } = await allRows(site.database);
    expect([names.filter(({ text }) => text), teams]).toEqual([[], []]);
  });
});

describe("the projector and the certificates", () => {
  test("the projector keeps the code, names who is playing, and ends with the way to the results", async () => {
    const site = createSite();
    const race = await contest(site, TWO, { puzzles: `${SHORT}\n${SHORT}` });
    const projector = () => race.host.get(`${race.address}/projector`);
    const form = await (await projector()).follow("Change the race");
    expect((await form.submit("#make", { puzzles: form.text("#puzzles") })).address).toBe(`${race.address}/projector`);
    await winInTurn(site, race, [race.racers[0]]);
    expect(texts(await projector(), "#still-playing li")).toEqual(["Bo Oaks", "Ann Elms"]);
    const controls = await (await projector()).follow("Racers and time");
    const between = await (await controls.submit("#give", { racer: "", extra: "0" })).submit("[name=end]");
    expect([between.address, phase(between)]).toEqual([`${race.address}/projector`, "results"]);
    expect([between.text("[data-race-code]"), between.text("#host-bar #start")]).toEqual([race.code, "Start round 2"]);
    await winInTurn(site, race, race.racers);
    expect((await projector()).text(".hall-line a")).toBe(`http://school.test${race.address}`);
    expect((await (await projector()).follow("Certificates")).all(".certificate")).toHaveLength(3);
  });

  test("three winners have places, others who played took part, and each class can print its own", async () => {
    const site = createSite();
    const race = await contest(site, [
      ["Oaks", "A", "B", "C"],
      ["Elms", "D", "Absent"],
    ]);
    const address = `${race.address}/certificates`;
    expect((await race.host.get(address)).text()).toContain("no certificates");
    await winInTurn(site, race, race.racers.slice(0, 4));
    await race.host.post(race.address, { end: "1" });
    const page = await race.classes[1].teacher.visitor.get(address);
    expect(texts(page, ".award")).toEqual([
      ...["1st", "2nd", "3rd"].map((n) => `for winning ${n} place`),
      "for taking part",
    ]);
    expect(page.text(".certificate")).toMatch(/Spring Cup.*Oaks.*1 of 1.*January 1, 2026/);
    expect(texts(await page.follow("Elms"), ".certificate h2")).toEqual(["D"]);
    expect(texts(await page.follow("The winners"), ".certificate h2")).toEqual(["A", "B", "C"]);
    expect(page.html).not.toContain("/teacher/");
  });
});
