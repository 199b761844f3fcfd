import { describe, expect, test } from "vitest";
import { ENGINES, siteOn } from "../support/engines.ts";

describe.each(ENGINES)("a roster on %s", (engine) => {
  async function newClass(first) {
    const site = await siteOn(engine);
    const home = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
    const code = home.text("[data-class-code]");
    const paste = async (roster) => await (await home.reload()).submit("#roster", { roster });
    const join = async (name) => await (await site.visitor().get("/join")).submit("#code", { code, name });
    async function pupils() {
      const { id } = await site.store.activity.counters("code", code, site.time.now);
      const all = (await site.store.pupils.ofClass(id)).sort((a, b) => a.position - b.position);
      return all.map(({ name, number }) => (number ? `${name} #${number}` : name));
    }
    if (first) await paste(first);
    return { home, paste, join, pupils };
  }

  test("that is clear is added at once, said back as text, and leads a seat number to its pupil", async () => {
    const { paste, pupils, join } = await newClass();
    const page = await paste("座号\t姓名\n1\tZoe\n2\t<b>Ann");
    expect([page.said, await pupils()]).toEqual(["2 pupils were added.", ["Zoe #1", "<b>Ann #2"]]);
    expect(page.text("#roster-read")).toContain("Zoe; <b>Ann.");
    expect((await join("2")).text("header")).toContain("<b>Ann");
  });

  test("is undone, apart from earlier pupils and those who have arrived", async () => {
    const { paste, pupils, join } = await newClass("Ann");
    const page = await paste("Ann\nBo\nCy\nDi");
    await join("Bo");
    await page.submit("[name=releaseAll]");
    for (const _ of ["once", "twice"]) {
      const undone = await page.submit("[name=undo]");
      expect([undone.said, await pupils()]).toEqual([expect.stringContaining("1 pupil who has"), ["Ann", "Bo"]]);
      expect(undone.text("#roster-read")).toContain("Bo");
    }
  });

  test("pasted again adds only the new pupils, and fills in the numbers", async () => {
    const { paste, pupils, join } = await newClass();
    await join("Bo");
    await paste("Ann\nBo");
    const page = await paste("1,Ann\n2,Bo\n3,Cy\n4,Ann");
    expect(page.said).toBe("2 pupils were added. 2 were already in the class.");
    expect(await pupils()).toEqual(["Ann #1", "Bo #2", "Cy #3", "4 Ann #4"]);
    expect((await paste("4,Ann\n1,Ann")).said).toBe("Nobody was added. 2 were already in the class.");
  });

  test("sent twice adds once", async () => {
    const { home, pupils } = await newClass("Ann\nBo");
    const pages = await Promise.all([1, 2].map(() => home.submit("#roster", { roster: "Cy" })));
    expect(pages.map(({ said }) => said)).toEqual(["1 pupil was added.", "1 pupil was added."]);
    expect(await pupils()).toEqual(["Ann", "Bo", "Cy"]);
  });

  test("asks about a late pupil who shares a name, and honours either answer", async () => {
    const { paste, pupils } = await newClass("1,王伟\n2,李华\n3,张三");
    const asked = await paste("王伟");
    expect([asked.status, (await pupils()).length]).toEqual([422, 3]);
    expect((await asked.submit("#add-ticked", { other: undefined })).said).toContain("1 was already");
    await asked.submit("#add-ticked");
    await asked.submit("#add-ticked");
    await (await paste("25,李华")).submit("#add-ticked");
    expect((await pupils()).slice(3)).toEqual(["王伟 2", "25 李华 #25"]);
  });

  test("asks before it gives pupils new numbers", async () => {
    const { paste, pupils } = await newClass("1,Bo\n2,Cy");
    await (await paste("1,Ann\n2,Bo\n3,Cy")).submit("#add-ticked");
    expect(await pupils()).toEqual(["Bo #2", "Cy #3", "Ann #1"]);
  });

  test("asks about a name that it has twice", async () => {
    const { paste, pupils } = await newClass();
    await (await paste("Ann\nBo\nAnn")).submit("#add-ticked", { other: "3-0" });
    expect((await paste("Ann\nBo\nAnn")).said).toContain("3 were already");
    expect(await pupils()).toEqual(["Ann", "Bo", "Ann 2"]);
  });

  test("that is unclear adds what the teacher ticks, and keeps the ticks when they are refused", async () => {
    const { paste, pupils } = await newClass();
    const roster = "Nr,Nachname,Vorname\n1,Moss,Tia\n2,Vale,Ravi";
    const table = await paste(roster);
    expect([table.status, table.text("#roster"), await pupils()]).toEqual([422, roster, []]);
    const none = await table.submit("#add-ticked", { names: undefined, layout: "backwards" });
    expect(none.said).toContain("Tick at least one column");
    await none.submit("#add-ticked", [
      ["names", "1"],
      ["names", "2"],
    ]);
    expect(await pupils()).toEqual(["Tia Moss #1", "Ravi Vale #2"]);
  });

  test("that cannot be added says why, and keeps its text", async () => {
    const { paste, pupils } = await newClass("Zoe");
    for (const [roster, cause] of [
      ["姓名", "no names"],
      [`Ann\n${"x".repeat(25)}`, "line 2"],
      [`${"Ann\n".repeat(500)}Bo`, "500 lines"],
      [Array.from({ length: 200 }, (_, seat) => seat + 1).join("\n"), "200 pupils"],
    ]) {
      const page = await paste(roster);
      expect([page.status, page.said, page.text("#roster")]).toEqual([422, expect.stringContaining(cause), roster]);
    }
    expect(await pupils()).toEqual(["Zoe"]);
  });
});
