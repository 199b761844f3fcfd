import { describe, expect, test } from "vitest";
import { LESSON_MINUTES } from "../../src/classroom/class.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweep } from "../../src/server/expiry.ts";
import { ENGINES, siteOn } from "../support/engines.ts";
import { rows, SHORT, startRound } from "../support/races.ts";
import { codesOn, newClass, pupilPage, score, useCode, win } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const ROSTER = "Name\nAnn\nBo";
const badge = (page) => page.text(".badge bdi");
const press = async (me, selector) => (await me.get("/me")).submit(selector);
const choices = (page) => page.all("button[name=pupil]").map((button) => button.textContent.trim());

describe.each(ENGINES)("on %s", (engine) => {
  test("a name gives the seat and nothing more, and the card takes it back", async () => {
    const site = await siteOn(engine);
    const [maths, chess] = [await newClass(site, { roster: ROSTER }), await newClass(site, { title: "Chess" })];
    const [ann, classmate] = [site.visitor(), site.visitor()];
    const [card] = await maths.cards();
    await useCode(ann, card);
    await chess.join(ann, "Annie", { mine: "on" });
    await win(ann, "opening-1", chess.first);
    await win(ann, "opening-2");
    await (await pupilPage(maths.teacher, "Ann")).submit("[name=release]");

    await maths.join(classmate, "ann");
    const game = await (await classmate.get(maths.first)).submit("#choices button");
    const me = await press(classmate, "[name=make-code]");
    expect([codesOn(me).includes(card), me.html.includes("Chess"), await score(classmate)]).toEqual([false, false, 0]);
    await press(classmate, "[name=replace-code]");
    expect((await useCode(site.visitor(), card)).status).toBe(200);
    expect([(await game.type("undo")).status, (await classmate.get(maths.first)).address]).toEqual([
      403,
      `/join?code=${maths.code}`,
    ]);

    await (await pupilPage(maths.teacher, "Ann")).submit("[name=release]");
    await maths.join(classmate, "Ann");
    await press(classmate, "[name=erase]");
    expect([(await maths.table())[0], await chess.table()]).toEqual([
      expect.stringMatching(/^Ann Playing/),
      [expect.stringMatching(/^Annie Solved/)],
    ]);
    expect([await score(ann), (await ann.get(maths.first)).address]).toEqual([60, game.address]);
  });

  test("a class in weekly use keeps its autumn work and its races", async () => {
    const site = await siteOn(engine);
    const { teacher, join, first, code, table } = await newClass(site, {
      puzzles: "opening-1\nopening-2",
      roster: ROSTER,
    });
    const ann = site.visitor();
    await join(ann, "Ann");
    const games = [
      await win(ann, "opening-1", first),
      await (await ann.get(`/classes/${code}/2`)).submit("#choices button"),
    ];
    const { address: race } = await teacher.visitor.post(`${teacher.address}/races/new`, { puzzles: SHORT });
    await (await ann.get(race)).submit("#join-race");
    await startRound(site, teacher.visitor, race);
    games.push(await (await ann.get(race)).type("L L"));
    for (let term = 0; term < 4; term++) {
      site.time.now += 90 * DAY_MS;
      await teacher.submit("[name=ranking]");
      await sweep(site.store, site.time.now);
    }
    expect((await table())[0]).toMatch(/Solved.*Playing/);
    for (const game of games) expect((await game.reload()).status).toBe(200);
    expect(rows(await ann.get(race)).map(([name, rank]) => name + rank)).toEqual(["Ann1"]);
  });

  test("a child who joined under a nickname, and then by card, is one row if she says so", async () => {
    const site = await siteOn(engine);
    const { join, first, cards, table } = await newClass(site, { roster: ROSTER });
    const me = site.visitor();
    await (await join(me, "Annie")).submit("[name=new]");
    await win(me, "opening-1", first);
    await (await useCode(me, (await cards())[0])).submit("[name=add][value=yes]");
    expect(await table()).toEqual([expect.stringMatching(/^Ann Solved/), "Bo not here yetNot started"]);
    expect(await score(me)).toBe(30);
  });
});

test("two children of one name, in two classes at one computer, stay two", async () => {
  const site = createSite();
  const [a, b] = [await newClass(site), await newClass(site)];
  const computer = site.visitor();
  await a.join(computer, "Li Wei");
  await win(computer, "opening-1", a.first);
  await b.join(computer, "Li Wei");
  expect([await score(computer), (await computer.get("/me")).html.includes(a.code)]).toEqual([0, false]);
  expect(await a.cards()).not.toEqual(await b.cards());
});

describe("That is me", () => {
  test("moves work from a row that the child made, and otherwise says why not", async () => {
    const site = createSite();
    const { join, first, table } = await newClass(site, { roster: ROSTER });
    const me = site.visitor();
    await (await join(me, "Annie")).submit("[name=new]");
    await win(me, "opening-1", first);
    expect(badge(await join(me, "Ann", { mine: "on" }))).toBe("Ann");
    const refused = await join(me, "Bo", { mine: "on" });
    expect([refused.status, refused.said]).toEqual([409, expect.stringContaining("already, as “Ann”")]);
    expect(await table()).toEqual([expect.stringMatching(/^Ann Solved/), "Bo not here yetNot started"]);
  });

  test("does not bring work that was done under a classmate's name, and says so", async () => {
    const site = createSite();
    const { join, first, cards, table } = await newClass(site, { roster: ROSTER });
    const me = site.visitor();
    await join(me, "Bo");
    await win(me, "opening-1", first);
    const page = await (await useCode(me, (await cards())[0])).submit("[name=add][value=yes]");
    expect([page.said, badge(page)]).toEqual([expect.stringContaining("under another name"), "Ann"]);
    expect(await table()).toEqual(["Ann Not started", expect.stringMatching(/^Bo Solved/)]);
  });
});

describe("joining a class with a roster", () => {
  const NUMBERED = "No.,Name\n1,张伟\n2,Ann Lee\n07,Bo\n12,张伟";

  test.each([
    ["7", "Bo"],
    ["０７号", "Bo"],
    ["No. 2", "Ann Lee"],
    ["2 ann lee", "Ann Lee"],
    ["12", "12 张伟"],
    ["张伟 1", "1 张伟"],
  ])("%s leads to %s", async (typed, name) => {
    const site = createSite();
    const { join } = await newClass(site, { roster: NUMBERED });
    expect(badge(await join(site.visitor(), typed))).toBe(name);
  });

  test("a shared name asks which one", async () => {
    const site = createSite();
    const { join, teacher } = await newClass(site, { roster: NUMBERED });
    const asked = await join(site.visitor(), "张伟");
    expect([asked.text("h1"), choices(asked)]).toEqual(["Which one are you?", ["1 张伟", "12 张伟"]]);
    const bo = (await teacher.reload()).all("a[data-pupil]")[2].getAttribute("data-pupil");
    expect(badge(await asked.submit("button[name=pupil]", { pupil: bo }))).toBeUndefined();
    expect(badge(await asked.submit(".names li:last-child button"))).toBe("12 张伟");
  });

  test("a name that is not on it is added only after asking", async () => {
    const site = createSite();
    const { join, table } = await newClass(site, { roster: ROSTER });
    const asked = await join(site.visitor(), "Amn");
    expect([asked.said, (await table()).length]).toEqual([expect.stringContaining("not on your teacher’s list"), 2]);
    expect([badge(await asked.submit("[name=new]")), (await table()).length]).toEqual(["Amn", 3]);
  });

  test("names are listed only while the teacher has the list on, and those who are here cannot be picked", async () => {
    const site = createSite();
    const { join, teacher, code, first } = await newClass(site, { roster: ROSTER });
    const list = () => site.visitor().get(`/join?code=${code}`);
    const lastWeek = await join(site.visitor(), "Ann");
    await win(lastWeek.visitor, "opening-1", first);
    expect([choices(await list()), (await join(site.visitor(), "")).status]).toEqual([[], 422]);

    site.time.now += 7 * DAY_MS;
    await teacher.submit("[name=picking]");
    expect((await (await list()).submit("button[name=pupil]")).text(".done")).toBe("Solved");
    const later = await join(site.visitor(), "");
    expect([choices(later), (await later.submit("button[name=pupil]")).status]).toEqual([
      ["Ann here already", "Bo"],
      409,
    ]);

    site.time.now += LESSON_MINUTES * 60_000;
    expect([choices(await list()), (await later.submit(".names li:last-child button")).status]).toEqual([[], 422]);
    expect((await teacher.reload()).find("[name=picking]").getAttribute("aria-pressed")).toBe("false");
  });
});

test("a scanned card says whose it is, or what became of it", async () => {
  const site = createSite();
  const { teacher, cards } = await newClass(site, { roster: ROSTER, title: "3B" });
  const [ann, bo] = await cards();
  const scan = (code) => site.visitor().get(`/me?code=${code}`);
  expect((await scan(ann)).text()).toContain("Are you Ann?This is the card of Ann, in 3B.");
  await (await pupilPage(teacher, "Ann")).submit("[name=remove]");
  expect((await scan(ann)).text()).toContain("taken this card’s name out of the class");
  await teacher.submit("[name=delete]");
  expect([(await scan(bo)).text(), (await useCode(site.visitor(), bo)).said]).toEqual(
    Array(2).fill(expect.stringContaining("class has been deleted")),
  );
  expect((await scan("AAAAAAAAAAAA")).status).toBe(404);
});
