import { expect, test } from "vitest";
import { act, inBrowser, said, typeList } from "../support/browser.ts";

inBrowser("the live table", ({ open, network }) => {
  async function lesson() {
    const teacher = await open("/classes/new");
    await typeList(teacher, "heng-dao-li-ma\n".repeat(12));
    await teacher.click("text=Make the class");
    const code = await teacher.textContent("[data-class-code]");
    await teacher.click("#section-table > summary");
    const join = async (name) => {
      const pupil = await open(`/join?code=${code}`);
      await pupil.fill("#name", name);
      await pupil.press("#name", "Enter");
      await teacher.waitForSelector(`tr:has-text('${name}')`);
      return pupil;
    };
    return { teacher, code, join };
  }

  test("rows stay where they are as pupils join and play, and names stay in view", async () => {
    const { teacher, join } = await lesson();
    const zoe = await join("Zoe");
    const box = () => teacher.locator("tbody th").first().boundingBox();
    const before = await box();
    await join("Ann");
    const [beacon] = await Promise.all([zoe.waitForResponse("**/opened"), zoe.click(".card")]);
    expect(beacon.status()).toBe(204);
    await act(zoe, "#hint");
    await teacher.waitForSelector("tr:has-text('Zoe') >> text=Helped");
    await teacher.locator(".wide-table").evaluate((table) => table.scrollTo(600, 0));
    expect([await teacher.locator("tbody bdi").allTextContents(), await box()]).toEqual([["Zoe", "Ann"], before]);
  });

  test("forty pupils, and the way to everything else, are on a laptop's first screen", async () => {
    const { teacher } = await lesson();
    await teacher.click("#section-pupils > summary");
    await teacher.fill("#roster", Array.from({ length: 40 }, (_, i) => `Pupil ${i + 1}`).join("\n"));
    await teacher.click("form:has(#roster) button");
    await teacher.waitForSelector("#roster-read");
    await teacher.goto(teacher.url().split("?")[0]);
    const bottoms = await teacher.$$eval("#glance li, .section > summary", (all) =>
      all.map((each) => each.getBoundingClientRect().bottom),
    );
    expect([bottoms.length, Math.max(...bottoms) <= 768]).toEqual([45, true]);
  });

  test("the page says when the server is lost, and the projector empties with the class", async () => {
    const { teacher, code } = await lesson();
    const projector = await open(`/classes/${code}/projector`);
    network.fault = () => new Response("Bad gateway", { status: 502 });
    await teacher.waitForSelector("#status >> text=No connection");
    network.fault = undefined;
    await teacher.waitForSelector("#connection", { state: "hidden" });
    await said(teacher).toBe("");
    await teacher.click("#section-settings > summary");
    await teacher.click("summary:has-text('Delete the class')");
    await teacher.click("[name=delete]");
    await projector.waitForSelector("[data-class-code]", { state: "detached" });
    expect(await projector.locator(".qr, #arrivals, h1").count()).toBe(0);
  });
});
