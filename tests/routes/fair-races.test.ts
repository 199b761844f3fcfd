import { describe, expect, test } from "vitest";
import { joinRace, phase, raceWith, rows, running, SHORT, startRound } from "../support/races.ts";
import { createSite } from "../support/site.ts";

/** Two moves from solved: the soldier on b5 to a5, then Cao Cao down. */
const NEARLY = "VHHV/VHHV/VCCV/VCCV/.S..";
const csvOf = async (host, address) => (await host.get(`${address}/results.csv`)).html.trim().split("\r\n").slice(1);
const racerId = (page, name) =>
  page
    .all("#racer option")
    .find((each) => each.textContent === name)
    .getAttribute("value");

describe("a racer's clock", () => {
  test("starts at the first sight of the board, whichever window then plays", async () => {
    const { site, host, address, racers } = await running(["Ann"]);
    site.time.now += 4000;
    racers[0].cookies.delete("sent");
    const second = await racers[0].get(address);
    site.time.now += 1000;
    await second.type("L L");
    expect(rows(await host.get(address))).toEqual([["Ann", "1", "5000"]]);
  });
});

describe("what is counted", () => {
  test.each([
    [SHORT, "The fewest steps win."],
    [NEARLY, "The fewest moves win."],
    [`${SHORT}\n${NEARLY}`, "steps"],
  ])("%j says so", async (puzzles, said) => {
    const { host, address } = await raceWith(createSite(), [], { puzzles, by: "moves" });
    expect((await host.get(address)).text("main")).toContain(said);
  });
});

describe("a Huarong Dao round", () => {
  test("shows no progress while it runs, and then ranks by the true distance", async () => {
    const { site, host, address, boards } = await running(["Away", "Near", "Idle"], { puzzles: NEARLY, limit: "30" });
    await boards[0].type("b5R");
    await boards[0].reload().then((page) => page.type("a3D"));
    await boards[1].type("b5L");
    site.time.now += 1000;
    const during = await host.get(address);
    expect([during.find("progress"), during.text("#race")]).toEqual([null, expect.not.stringContaining("to go")]);

    site.time.now += 40_000;
    const shown = (await host.get(address))
      .all("[data-racer]")
      .map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent));
    expect(shown).toEqual([
      ["1", "Near", "1 move to go"],
      ["2", "Away", "2 moves to go"],
      ["–", "Idle", "Did not start"],
    ]);
    const csv = await csvOf(host, address);
    expect(csv.map((line) => line.split(",").slice(0, 4))).toEqual([
      ["Near", "1", "1", "Out of time"],
      ["Away", "1", "2", "Out of time"],
      ["Idle", "1", "", "Did not start"],
    ]);
    for (const [i, line] of csv.entries()) expect(line.endsWith(shown[i][2])).toBe(true);
  });

  test("that nobody opened has nobody first", async () => {
    const site = createSite();
    const { host, address } = await raceWith(site, ["Ann", "Bo"], { puzzles: NEARLY, limit: "30" });
    await startRound(site, host, address);
    site.time.now += 40_000;
    const page = await host.get(address);
    expect([phase(page), page.all("[data-racer]").map((row) => row.children[0].textContent)]).toEqual([
      "finished",
      ["–", "–"],
    ]);
  });
});

describe("the host", () => {
  test("removes a racer from the rounds to come, and not from those played", async () => {
    const { site, host, address, racers, boards } = await running(["Ann", "Bo"], { puzzles: `${SHORT}\n${SHORT}` });
    for (const board of boards) {
      site.time.now += 1000;
      await board.type("L L");
    }
    const before = await csvOf(host, address);
    const manage = await host.get(`${address}/racers`);
    await manage.submit("[name=remove]", { racer: racerId(manage, "Ann") });
    expect(await csvOf(host, address)).toEqual(before);
    await startRound(site, host, address);
    expect((await racers[0].get(address)).find("#board")).toBeNull();
    expect(rows(await host.get(address)).map(([name]) => name)).toEqual(["Bo"]);
  });

  test("lets a racer who lost their cookie back in, once", async () => {
    const { site, host, address, boards } = await running(["Ann", "Bo"]);
    await boards[0].type("L");
    expect((await joinRace(site, address, "Ann")).status).toBe(409);
    const manage = await host.get(`${address}/racers`);
    await manage.submit("[name=back-in]", { racer: racerId(manage, "Ann") });
    const again = await joinRace(site, address, "ann");
    expect((await joinRace(site, address, "Ann")).status).toBe(409);
    site.time.now += 2000;
    await again.type("L");
    expect(rows(await host.get(address))[0]).toEqual(["Ann", "1", "2000"]);
  });

  test("makes one race by sending the form twice", async () => {
    const form = await createSite().visitor().get("/races/new");
    const make = async (page) => (await page.submit("#make", { puzzles: "3x3" })).address;
    const first = await make(form);
    expect(await make(form)).toBe(first);
    expect(await make(await form.reload())).not.toBe(first);
  });
});
