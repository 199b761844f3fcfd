import { describe, expect, test } from "vitest";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { ENGINES, siteOn } from "../support/engines.ts";
import { solveKlotski } from "../support/plain.ts";
import { rows, SHORT, startRound } from "../support/races.ts";
import { codesOn, newClass, pupilPage, score, useCode, win } from "../support/school.ts";
import { createSite } from "../support/site.ts";

describe.each(ENGINES)("on %s, the teacher can", (engine) => {
  test("merge two rows, keeping the better result of each puzzle and the places in a race", async () => {
    const site = await siteOn(engine);
    const { teacher, join, code, table } = await newClass(site, { puzzles: "opening-1\nopening-2\nopening-3" });
    const [ann, annie] = [site.visitor(), site.visitor()];
    const puzzle = (number) => `/classes/${code}/${number}`;
    const winHelped = async (me, number) =>
      (await (await me.get(puzzle(number))).type("hint")).play(solveKlotski(findLevel(`opening-${number}`).board));
    await join(ann, "Ann");
    await win(ann, "opening-1", puzzle(1));
    await winHelped(ann, 2);
    site.time.now += 1000;
    await join(annie, "Annie");
    await winHelped(annie, 1);
    for (const number of [2, 3]) await win(annie, `opening-${number}`, puzzle(number));
    const { address: race } = await teacher.visitor.post(`${teacher.address}/races/new`, { puzzles: SHORT });
    await (await annie.get(race)).submit("#join-race");
    await startRound(site, teacher.visitor, race);
    await (await annie.get(race)).type("L L");

    const page = await pupilPage(teacher, "Ann");
    expect((await page.submit("#other", { other: "" })).said).toBe("Choose the row to merge.");
    await page.submit("#other", { other: page.all("#other option")[1].getAttribute("value") });
    const [row, ...others] = await table();
    expect([row.match(/Solved|Helped/g), others]).toEqual([["Solved", "Solved", "Solved"], []]);
    expect(rows(await ann.get(race)).map(([name, rank]) => name + rank)).toEqual(["Ann1"]);
    expect((await annie.get(`/classes/${code}`)).all(".done")).toHaveLength(3);
    expect((await teacher.submit("[name=ranking]")).text(".ranks")).toContain("Ann 3 solved");
  });

  test("rename a pupil, unless another has that name", async () => {
    const site = await siteOn(engine);
    const { teacher, join } = await newClass(site, { roster: "Name\nAmn\nBo" });
    const page = await pupilPage(teacher, "Amn");
    const refused = await page.submit("#name", { name: " BO " });
    expect([refused.status, refused.find("#name").getAttribute("value")]).toEqual([409, " BO "]);
    expect((await page.submit("#name", { name: "Ann" })).text("h1")).toBe("Ann");
    expect((await join(site.visitor(), "ann")).text(".badge bdi")).toBe("Ann");
  });

  test("issue a new card, which cancels the old one and keeps the points", async () => {
    const site = await siteOn(engine);
    const { teacher, cards, first } = await newClass(site, { roster: "Name\nAnn\nBo" });
    const [finder, ann] = [site.visitor(), site.visitor()];
    const [lost, bo] = await cards();
    await useCode(finder, lost);
    await win(finder, "opening-1", first);
    const page = await (await pupilPage(teacher, "Ann")).submit("[name=new-card]");
    const printed = codesOn(await page.follow("Print this card"));
    expect([printed.length, await cards()]).toEqual([1, [printed[0], bo]]);
    await useCode(ann, printed[0]);
    expect([await score(finder), (await useCode(finder, lost)).status, await score(ann)]).toEqual([0, 404, 30]);
  });
});

test("one teacher cannot reach another's pupil", async () => {
  const site = createSite();
  const [mine, theirs] = [
    await newClass(site, { roster: "Name\nAnn\nCy" }),
    await newClass(site, { roster: "Name\nBo" }),
  ];
  const other = (await theirs.teacher.reload()).find("a[data-pupil]").getAttribute("data-pupil");
  const address = `${mine.teacher.address}/pupils/${other}`;
  const { visitor } = mine.teacher;
  const replies = [await visitor.get(address), await visitor.post(address, { name: "X" })];
  replies.push(await (await pupilPage(mine.teacher)).submit("#other", { other }));
  await visitor.post(address, { remove: "yes" });
  expect([replies.map(({ status }) => status), await theirs.table()]).toEqual([
    [404, 404, 404],
    ["Bo not here yetNot started"],
  ]);
});

test("the forms of the old table still let a pupil join again, and remove one", async () => {
  const site = createSite();
  const { teacher, join, table } = await newClass(site);
  await join(site.visitor(), "Ann");
  const id = (await teacher.reload()).find("a[data-pupil]").getAttribute("data-pupil");
  await teacher.visitor.post(teacher.address, { release: id });
  expect(await table()).toEqual(["Ann not here yetNot started"]);
  await teacher.visitor.post(teacher.address, { remove: id });
  expect(await table()).toEqual([]);
});

test("a new secret link cancels the old, is remembered, and is not lost with its reply", async () => {
  const site = createSite();
  const { teacher } = await newClass(site, { title: "3B" });
  await teacher.submit("[name=remember][value=on]");
  const moved = await teacher.submit("[name=new-link]");
  expect([moved.text("h1"), (await teacher.reload()).status]).toEqual(["3B", 404]);
  expect((await teacher.submit("[name=new-link]")).address).toBe(moved.address);
  expect((await teacher.submit("[name=new-link]", { key: "0".repeat(24) })).status).toBe(404);
  expect((await (await teacher.visitor.get("/classes/new")).follow("3B")).status).toBe(200);
});

test("cards come from an address without the secret, which opens for nobody else and not for long", async () => {
  const site = createSite();
  const { teacher, code } = await newClass(site, { roster: "Name\nAnn" });
  const cards = await teacher.follow("Cards to print");
  expect([cards.address, cards.html.includes(teacher.address.split("/").at(-1))]).toEqual([
    `/classes/${code}/cards`,
    false,
  ]);
  expect([codesOn(cards).length, (await site.visitor().get(cards.address)).status]).toEqual([1, 403]);
  site.time.now += 15 * 60_000;
  expect((await cards.reload()).status).toBe(403);
});
