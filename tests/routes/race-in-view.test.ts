import { expect, test } from "vitest";
import { ENGINES, siteOn } from "../support/engines.ts";
import { phase, poll, running, SHORT, startRound } from "../support/races.ts";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

test("a racer has their place and their time left, and without script can refresh both", async () => {
  const { site, boards } = await running(["Ann", "Bo"], { limit: "60" });
  const ann = await boards[0].type("D");
  await boards[1].type("L");
  site.time.now += 12_000;
  expect((await ann.follow("Refresh")).text("#own-place")).toBe("You: 2nd of 2 Time left: 0:48 Refresh");
});

test("where a place would be a hint, there is none until the racer finishes", async () => {
  const { site, boards } = await running(["Ann"], { puzzles: "heng-dao-li-ma" });
  const moved = await boards[0].type("b4D");
  site.time.now += 1000;
  expect((await moved.reload()).text("#own-place")).toContain("No place yet");
});

test("extra time reaches a racer's clock, whether or not their game is stored yet", async () => {
  const { site, host, address, boards } = await running(["Ann"], { limit: "60" });
  const controls = await host.get(`${address}/racers`);
  await controls.submit("#give", { racer: controls.find("#racer option").getAttribute("value"), extra: "30" });
  site.time.now += 10_000;
  expect((await poll(boards[0], "#strip")).text("#time-left")).toBe("1:20");
});

test("after a round, a racer's own result leads the page, with the overall place from the second round on", async () => {
  const { site, host, address, racers, boards } = await running(["Ann", "Bo"], { puzzles: `${SHORT}\n${SHORT}` });
  await boards[0].type("L L");
  await (await host.get(address)).submit("[name=end]");
  const own = async (racer) => (await racer.get(address)).text("#own-result");
  expect([await own(racers[0]), await own(racers[1]), await own(host)]).toEqual([
    "You are 1st: 0:00.00, 2 steps.",
    "You have no place in this round.",
    undefined,
  ]);
  await startRound(site, host, address);
  await (await racers[1].get(address)).type("L");
  await (await host.get(address)).submit("[name=end]");
  expect(await own(racers[1])).toBe("You are 1st: 7 of 8 home. Overall, you are 2nd.");
});

test("the host can end a round from the projector or from their own board, and nobody else is offered that", async () => {
  const watching = await running(["Ann"]);
  expect(watching.boards[0].find("[name=end]")).toBeNull();
  expect((await watching.racers[0].get(`${watching.address}/projector`)).find("[name=end]")).toBeNull();
  const projector = await (await watching.host.get(`${watching.address}/projector`)).submit("[name=end]");
  expect([projector.address, phase(projector)]).toEqual([`${watching.address}/projector`, "finished"]);

  const { host, address } = await running(["Ann"]);
  const board = await (await host.get(address)).submit("#name", { name: "Host" });
  expect(phase(await board.submit("#strip [name=end]"))).toBe("finished");
});

test.each(ENGINES)(
  "on %s, an open class page offers a new race, says so once, and drops it at its end",
  async (engine) => {
    const site = await siteOn(engine);
    const { teacher, join } = await newClass(site);
    const [ann, bo] = [await join(site.visitor(), "Ann"), await join(site.visitor(), "Bo")];
    const later = (page) => {
      site.time.now += 3000;
      return poll(page, "#race-offer");
    };
    expect((await later(ann)).status).toBe(204);

    const lobby = await (await teacher.follow("Start a race")).submit("#make", { puzzles: SHORT });
    const [annsOffer, bosOffer] = [await later(ann), await later(bo)];
    expect([annsOffer.said, (await later(annsOffer)).status]).toEqual(["Your class has a race!", 204]);
    expect((await bo.follow("a new race")).text("#join-race")).toBe("Join the race as Bo");
    await annsOffer.submit("#join-race");
    await startRound(site, lobby.visitor, lobby.address);
    await (await ann.visitor.get(lobby.address)).type("L L");
    const over = await later(bosOffer);
    expect([over.status, over.find("#join-race"), over.said]).toEqual([200, null, ""]);
  },
);

test("a class's poll tells someone with no seat nothing", async () => {
  const site = createSite();
  const { code, teacher } = await newClass(site);
  await (await teacher.follow("Start a race")).submit("#make", { puzzles: SHORT });
  for (const guess of [code, "AAAAAA"]) {
    const reply = await site.visitor().get(`/classes/${guess}`, { "hx-request": "true", "huarongdao-seen": "x" });
    expect([reply.html, reply.headers.get("hx-redirect")]).toEqual(["", `/join?code=${guess}`]);
  }
});
