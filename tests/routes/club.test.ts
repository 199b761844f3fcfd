import { describe, expect, test } from "vitest";
import { hashOfSecret } from "../../src/actions/classroom/find-class.ts";
import { WEEKS } from "../../src/classroom/club-weeks.ts";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { ClubWeek } from "../../views/classroom/club-week.tsx";
import { ENGINES, siteOn } from "../support/engines.ts";
import { createSite } from "../support/site.ts";

const ALL_WEEKS = WEEKS.map((_, i) => i + 1);
const idOf = (page) => hashOfSecret(page.address.split("/").at(-1));

async function club(site = createSite(), headers = {}) {
  const teacher = site.visitor(headers);
  const form = await teacher.get("/classes/new");
  const made = await form.submit("button[name=term]", { title: "Puzzle club" });
  const { address } = made;
  const taught = await site.store.classes.find("id", idOf(made), site.time.now);
  const sets = () => site.store.sets.ofClass(taught.id);
  const setAddress = async (week) => `${address}/sets/${(await sets()).find(({ id }) => id.endsWith(`-${week}`)).id}`;
  return {
    ...{ site, teacher, form, address, taught, sets, setAddress },
    open: async () => (await sets()).flatMap(({ hidden, title }) => (hidden ? [] : Number(/\d+/.exec(title)))),
    paper: (week, paper) => teacher.get(`${address}/weeks/${week}/${paper}`),
    line: async (set) => String(ClubWeek({ visit: { t: CATALOGUES.en }, address, sets: await sets(), set })),
  };
}

describe.each(ENGINES)("on %s", (engine) => {
  test("a form sent twice at once makes one club, and opens one more week", async () => {
    const { site, teacher, form, address, taught, sets, open } = await club(await siteOn(engine));
    expect(taught).toMatchObject({ title: "Puzzle club", hints: true });
    const twice = await Promise.all([1, 2].map(() => form.submit("button[name=term]", { title: "Another" })));
    expect(twice[0].address).toBe(twice[1].address);
    expect(await site.store.sets.ofClass(idOf(twice[0]))).toHaveLength(10);
    expect(await sets()).toHaveLength(10);
    expect(await open()).toEqual([1]);

    const replies = await Promise.all([1, 2].map(() => teacher.post(`${address}/weeks/2/open`, {})));
    expect(replies[1].address).toBe(`${address}?did=setShown`);
    expect(await open()).toEqual([1, 2]);
  });
});

test("a club that fails part of the way leaves no class", async () => {
  const site = createSite();
  const { add } = site.store.sets;
  let classId;
  site.store.sets.add = (id, set) => {
    classId = id;
    return set.id.endsWith("-7") ? Promise.reject(new Error("Disk full")) : add(id, set);
  };
  const page = await (await site.visitor().get("/classes/new")).submit("button[name=term]");
  expect(page.status).toBe(500);
  expect(await site.store.classes.find("id", classId, site.time.now)).toBeUndefined();
});

test("a name that is too long is refused, and kept in the club's form", async () => {
  const title = "x".repeat(61);
  const page = await (await createSite().visitor().get("/classes/new")).submit("button[name=term]", { title });
  expect(page.status).toBe(422);
  expect(page.find("#club-title").getAttribute("value")).toBe(title);
});

test("the puzzles take turns, and each is longer every time it comes round", async () => {
  const taughtWeeks = (await (await club()).sets()).slice(0, -1).map(({ puzzles }) => {
    const pars = puzzles.map(({ par }) => par.length);
    return {
      kind: openBoard(puzzles[0].board).puzzle.kind,
      most: Math.max(...pars),
      all: pars.reduce((a, b) => a + b),
    };
  });
  for (const [i, week] of taughtWeeks.entries()) {
    expect(week.kind).toBe(i % 2 ? "numbers" : "klotski");
    if (i < 2) continue;
    for (const measure of ["most", "all"]) {
      expect(week[measure]).toBeGreaterThan(taughtWeeks[i - 2][measure]);
      expect(week[measure]).toBeLessThan(2 * taughtWeeks[i - 2][measure]);
    }
  }
});

test("the teacher's line offers the week after the latest open one, passing over any that is removed", async () => {
  const { teacher, address, sets, setAddress, line, paper } = await club();
  expect(await line()).toContain(`${address}/weeks/2/open`);
  await teacher.post(`${address}/weeks/2/open`, {});
  await teacher.post(`${await setAddress(1)}/visibility`, { hidden: "on" });
  await teacher.post(`${await setAddress(3)}/remove`, { remove: "yes" });
  expect(await line()).toMatch(/Plan for week 2.*Open week 4/);
  expect(await line((await sets())[3])).toContain(`${address}/weeks/5/plan`);
  expect((await paper(3, "plan")).status).toBe(404);
  expect((await paper(4, "plan")).text("h1")).toContain("Week 4");
  await teacher.post(`${address}/weeks/10/open`, {});
  expect(await line()).not.toContain("Open week");
  expect(ClubWeek({ visit: { t: CATALOGUES.en }, address, sets: [{ id: "0123abcd" }] })).toBeNull();
});

test("an edited week's plan lists its new puzzles and says so, and its boards can be printed", async () => {
  const { teacher, taught, setAddress, paper } = await club();
  const worksheet = async () => (await teacher.get(`/classes/${taught.code}/worksheet`)).text();
  expect((await paper(1, "plan")).text()).not.toContain("You have changed");
  expect(await worksheet()).toContain("Circle every piece");
  await teacher.post(await setAddress(1), { puzzles: "opening-200", "set-title": "Mine" });
  const plan = await paper(1, "plan");
  expect(plan.text()).toContain("You have changed");
  expect(plan.text(".puzzle-links")).toMatch(/^\d+\. Opening 200$/);
  expect(await worksheet()).toContain("Opening 200");
});

test("plans and answers open only for the teacher, for an hour, at an address with no secret", async () => {
  const { site, teacher, address, taught, sets, paper } = await club();
  const pupil = (await (await site.visitor().get("/join")).submit("#code", { code: taught.code, name: "Ann" })).visitor;
  const otherTeacher = await club(site);
  await otherTeacher.paper(1, "plan");
  for (const name of ["plan", "worksheet", "answers"]) {
    const page = await paper(2, name);
    expect([page.status, page.address]).toEqual([200, `/classes/${taught.code}/weeks/2/${name}`]);
    expect(page.html).not.toContain(address);
    for (const other of [pupil, otherTeacher.teacher]) expect((await other.get(page.address)).status).toBe(403);
  }
  const asked = await pupil.get(`/classes/${taught.code}/worksheet?set=${(await sets())[1].id}`);
  expect(asked.text("h1")).toContain("Week 1");
  expect(asked.all(".answer, .shaded, main a")).toEqual([]);
  for (const path of ["0/plan", "11/plan", "x/plan", "1/notes"])
    expect((await teacher.get(`${address}/weeks/${path}`)).status).toBe(404);
  site.time.now += 3_600_000;
  expect((await teacher.get(`/classes/${taught.code}/weeks/2/plan`)).said).toContain("Open it again");
});

test("the first week's answers are right", async () => {
  const answers = await (await club()).paper(1, "answers");
  const [movable, , order, solve] = answers.all(".tasks section");
  const texts = (task, selector) => [...task.querySelectorAll(selector)].map((each) => each.textContent);
  // On opening 5, the general at the bottom left can go up, and the soldier below Cao Cao can go right.
  expect(movable.querySelectorAll(".shaded")).toHaveLength(2);
  expect(texts(order, ".answer")[0]).toMatch(/up; Soldier \d left; Cao Cao down\.$/);
  expect(texts(solve, "figcaption").join()).toMatch(/^1\. Soldier 3 left,2\. Soldier 4 right,3\. Cao Cao down,End$/);
});

test("every worksheet has something to circle, mixed pictures and a line for each move", async () => {
  const { paper } = await club();
  for (const week of ALL_WEEKS) {
    const [sheet, answers] = [await paper(week, "worksheet"), await paper(week, "answers")];
    expect(answers.text(".answer")).not.toBe("");
    const order = answers.all(".box").map((box) => box.textContent);
    expect(order).not.toEqual(order.toSorted());
    expect(sheet.all(".box").map((box) => box.textContent)).toEqual(order.map((place) => (place === "1" ? "1" : "")));
    expect(sheet.all(".lines li")).toHaveLength(WEEKS[week - 1].tasks[3].moves);
  }
});

test.each(Object.keys(CATALOGUES))("in %s, every week has a plan, and the last leads to a race", async (language) => {
  const { teacher, address, paper } = await club(createSite(), { "accept-language": language });
  for (const week of ALL_WEEKS)
    expect((await paper(week, "plan")).text()).toContain(CATALOGUES[language].club.weeks[week - 1].idea);
  const link = new URL((await paper(10, "plan")).find("a.primary").getAttribute("href"), "http://school.test");
  expect(link.pathname).toBe(`${address}/races/new`);
  const race = await teacher.post(link.pathname, { puzzles: link.searchParams.get("puzzles") });
  expect([race.status, race.address]).toEqual([200, expect.stringMatching(/^\/races\//)]);
});

test("a week that is opened comes first, even after a set of the teacher's own", async () => {
  const { teacher, address } = await club();
  const added = await teacher.post(`${address}/sets/new`, { puzzles: "opening-5", "set-title": "Extras" });
  expect(added.text("#shown-set summary")).toContain("Extras");
  const opened = await added.submit("[name=open-week]");
  expect([opened.text("#shown-set summary"), opened.text("[name=open-week]")]).toEqual([
    expect.stringContaining("Week 2"),
    "Open week 3",
  ]);
});
