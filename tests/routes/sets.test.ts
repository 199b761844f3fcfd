import { describe, expect, test } from "vitest";
import { hashOfSecret } from "../../src/actions/classroom/find-class.ts";
import { codeHash } from "../../src/actions/players/personal-code.ts";
import { slotsOf } from "../../src/classroom/sets.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { ENGINES, siteOn } from "../support/engines.ts";
import { solveKlotski } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const OWN_BOARD = "1 2 3/4 5 6/7 0 8";

async function term(puzzles = "opening-1\nopening-2", site = createSite()) {
  const page = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles });
  const { address, visitor: teacher } = page;
  const id = hashOfSecret(address.split("/").at(-1));
  const code = page.find("[data-class-code]").getAttribute("data-class-code");
  const sets = () => site.store.sets.ofClass(id);
  return {
    site,
    teacher,
    address,
    id,
    code,
    sets,
    slots: async () => (await sets()).map(slotsOf),
    add: (fields) => teacher.post(`${address}/sets/new`, fields),
    join: async (name) => (await site.visitor().get("/join")).submit("#code", { code, name }),
  };
}

describe.each(ENGINES)("on %s", (engine) => {
  test.each([
    ["puzzles", { puzzles: "opening-1\nopening-3" }, { puzzles: "opening-1\nopening-4" }],
    ["title and puzzles", { puzzles: "opening-1", "set-title": "Week 1" }, { puzzles: "opening-1\nopening-4" }],
  ])("of two corrections made at once to a set's %s, one is refused and keeps its text", async (_, ...corrections) => {
    const { teacher, address, id, slots } = await term("opening-1", await siteOn(engine));
    const form = await teacher.get(`${address}/sets/${id}`);
    const replies = await Promise.all(corrections.map((fields) => form.submit("#puzzles", fields)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const refused = replies.findIndex(({ status }) => status === 409);
    expect(replies[refused].text("#puzzles")).toBe(corrections[refused].puzzles);
    expect((await slots())[0]).toHaveLength(corrections[1 - refused].puzzles.split("\n").length);
    expect((await replies[refused].submit("#puzzles", corrections[refused])).status).toBe(200);
  });
});

describe("sets", () => {
  test("without script, a listed lesson is shown ticked, and unticking takes it out", async () => {
    const { teacher } = await term();
    const shelf = { shelf: "learn-numbers", browse: "on" };
    const page = await teacher.post("/classes/new", { ...shelf, puzzles: "Move the gap\n4x4" });
    expect(page.all("[name=pick][checked]").map((box) => box.getAttribute("value"))).toEqual(["4x4", "the-gap"]);
    const after = await teacher.post("/classes/new", { ...shelf, puzzles: "Move the gap\n4x4", listed: "the-gap" });
    expect(after.text("#puzzles")).toBe("4x4");
  });

  test("a list keeps its order and names, and takes levels as the site writes them", async () => {
    const { add, sets } = await term();
    await add({ "set-title": "Week 2", puzzles: `第 12 局\n横刀立马、opening-3\nAnn’s：${OWN_BOARD}\n5. Opening 7` });
    const [, { title, puzzles }] = await sets();
    const [a, b, c, d] = ["opening-12", "heng-dao-li-ma", "opening-3", "opening-7"].map(
      (slug) => findLevel(slug).board,
    );
    expect([title, puzzles[3].name]).toEqual(["Week 2", "Ann’s"]);
    expect(puzzles.map(({ board }) => board)).toEqual([a, b, c, OWN_BOARD, d]);
  });

  test("a refusal names the line and keeps the text", async () => {
    const page = await (await term()).add({ puzzles: "3x3\n横刀立马、第 999 局" });
    expect([page.status, page.text("#puzzles")]).toEqual([422, "3x3\n横刀立马、第 999 局"]);
    expect(page.said).toMatch(/^Line 2 /);
  });

  test("a form sent twice makes one set, and the numbers run on", async () => {
    const { add, slots } = await term();
    await Promise.all([1, 2, 3].map(() => add({ key: "a", puzzles: "3x3" })));
    await add({ key: "a", puzzles: "3x3" });
    await add({ key: "b", puzzles: "3x3" });
    expect(await slots()).toEqual([[0, 1], [2], [3]]);
  });

  test("the limit holds when many are added at once", async () => {
    const { add, slots } = await term();
    const pages = await Promise.all(Array.from({ length: 45 }, (_, key) => add({ key, puzzles: "opening-3" })));
    expect(pages.filter(({ status }) => status === 409)).toHaveLength(6);
    expect(new Set((await slots()).flat()).size).toBe(41);
  });

  test("a correction keeps what stays, and points outlive a removal", async () => {
    const { site, teacher, address, id, code, slots, add, join } = await term();
    const { visitor: ann } = await join("Ann");
    await (await ann.get(`/classes/${code}/1`)).play(solveKlotski(findLevel("opening-1").board));
    await (await ann.get(`/classes/${code}/2`)).play(solveKlotski(findLevel("opening-2").board).slice(0, 1));
    const score = async () => +(await ann.get("/klotski")).text("[data-score]");
    const [pupil] = await site.store.pupils.ofClass(id);
    const played = async () =>
      (await site.store.activity.gamesAt([pupil.id], [...Array(20).keys()])).map(({ slot }) => slot);
    const points = await score();

    const form = await teacher.get(`${address}/sets/${id}`);
    expect(form.text("#puzzles")).toBe("Opening 1\nOpening 2");
    await form.submit("#puzzles", { puzzles: "Opening 3\nOpening 1" });
    expect([await slots(), await played()]).toEqual([[[2, 0]], [0]]);
    expect((await form.submit("#puzzles", { puzzles: "Opening 4" })).status).toBe(409);

    await form.submit("[name=remove]");
    await add({ puzzles: "opening-1" });
    expect([await slots(), await played(), await score()]).toEqual([[[3]], [], points]);
    expect(points).toBeGreaterThan(0);
  });

  test("only its own teacher can hide a set", async () => {
    const { teacher, address, id, sets } = await term();
    const other = await (await teacher.get("/classes/new")).submit("#puzzles", { puzzles: "3x3" });
    expect((await teacher.post(`${other.address}/sets/${id}/visibility`, { hidden: "on" })).status).toBe(404);
    expect((await sets())[0].hidden).toBe(false);
    await teacher.post(`${address}/sets/${id}/visibility`, { hidden: "on" });
    expect((await sets())[0].hidden).toBe(true);
  });

  test("ticks last across chapters and a visit to the editor, and can be taken back", async () => {
    const { teacher, address } = await term();
    let page = await teacher.get(`${address}/sets/new`);
    page = await page.submit("[name=browse]", { "set-title": "Week 2", pick: "opening-25", shelf: "11" });
    const editor = await page.submit("[name=editor]", {
      "set-title": "Week 2",
      puzzles: "Opening 25",
      pick: "opening-352",
      listed: undefined,
    });
    expect(editor.address + editor.html).not.toContain(address);
    page = await (await editor.submit("#text", { board: OWN_BOARD })).follow("Set for a class");
    const puzzles = "Opening 25\nOpening 352\n1.2.3-4.5.6-7.0.8";
    expect([page.text("#puzzles"), page.find("#set-title").getAttribute("value")]).toEqual([puzzles, "Week 2"]);
    expect(page.find("[checked]").getAttribute("value")).toBe("opening-25");
    page = await page.submit("[name=browse]", [
      ["puzzles", puzzles],
      ["pick", "opening-352"],
      ["pick", "1.2.3-4.5.6-7.0.8"],
    ]);
    expect(page.text("#puzzles")).toBe("Opening 352\n1.2.3-4.5.6-7.0.8");
    await page.submit("#puzzles", { puzzles: "3x3" });
    expect(teacher.cookies.has("draft")).toBe(false);
  });
});

describe("a roster", () => {
  test("gives cards in its order, skips names already there, and lets each pupil take their name", async () => {
    const { site, teacher, address, id, join } = await term();
    await teacher.post(`${address}/roster`, { roster: "座号\t姓名\n1\tZoe\n2\t<b>Ann" });
    await teacher.post(`${address}/roster`, { roster: "zoe\n<b>Ann\nBo" });
    const cards = await teacher.get(`${address}/cards`);
    expect(cards.all(".pupil-cards h2").map((name) => name.textContent)).toEqual(["Zoe", "<b>Ann", "Bo"]);
    const code = cards.find("[data-player-code]").getAttribute("data-player-code");
    const zoe = (await site.store.pupils.ofClass(id)).find(({ name }) => name === "Zoe");
    expect((await site.store.players.findByCode(codeHash(site, code))).id).toBe(zoe.player);
    expect([(await join("zoe")).status, (await join("Zoe")).status]).toEqual([200, 409]);
  });

  test("is said back, so that a title taken for a name is seen", async () => {
    const { teacher, address } = await term();
    const page = await teacher.post(`${address}/roster`, { roster: "Otters\nZoe\nAnn" });
    expect(page.text("#roster-read")).toContain("Otters; Zoe; Ann.");
  });

  test("that is refused adds nobody, and keeps its text", async () => {
    const { site, teacher, address, id } = await term();
    for (const roster of ["Ann\nBo\nAnn", Array.from({ length: 201 }, (_, seat) => seat + 1).join("\n")]) {
      const page = await teacher.post(`${address}/roster`, { roster });
      expect([page.status, page.text("#roster")]).toEqual([422, roster]);
    }
    expect(await site.store.pupils.ofClass(id)).toEqual([]);
  });

  test("a pupil without a code is given one on request", async () => {
    const { site, teacher, address, id } = await term();
    const pupil = { id: "old", name: "Ann", player: "a".repeat(24), open: false, position: null };
    await site.store.pupils.add(id, [pupil]);
    const before = await teacher.get(`${address}/cards`);
    const after = await before.submit("[name=make-codes]");
    expect([before, after].map((page) => page.all("[data-player-code]").length)).toEqual([0, 1]);
  });
});

test("a browser remembers a class only when asked, and can forget it", async () => {
  const { teacher, address } = await term();
  expect((await teacher.get("/classes/new")).html).not.toContain(address);
  await teacher.post(`${address}/remember`, { remember: "on" });
  const list = await teacher.get("/classes/new");
  expect(list.find(".set-list a").getAttribute("href")).toBe(address);
  expect((await list.submit("[name=forget]")).html).not.toContain(address);
});
