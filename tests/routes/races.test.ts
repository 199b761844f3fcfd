import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweep } from "../../src/server/expiry.ts";
import { joinRace, phase, poll, raceWith, rows, running, SHORT, startRound } from "../support/races.ts";
import { createSite } from "../support/site.ts";

describe("making a race", () => {
  test("the defaults need one click, and the host races only after giving a name", async () => {
    const form = await createSite().visitor().get("/races/new");
    const lobby = await form.submit("#make", { puzzles: form.text("textarea[name=puzzles]") });
    expect(lobby.address).toMatch(/^\/races\/\w{5}$/);
    expect(rows(lobby)).toEqual([]);
    const early = await lobby.submit("button[name=start]");
    expect([early.status, early.said]).toEqual([409, expect.stringContaining("once someone has joined")]);
    expect(rows(await lobby.submit("input[name=name]", { name: " Ann " }))).toEqual([["Ann", null, null]]);
  });

  test.each([
    [{ puzzles: "" }, "Choose at least one"],
    [{ puzzles: "3x3\n".repeat(11) }, "11 rounds"],
    [{ puzzles: "3x3\n\n200 moves" }, "Line 3 (200 moves): A fresh board can take from 2 to 90"],
    [{ puzzles: "1 2 3/4 5 6/8 7 0" }, "Line 1"],
    [{ puzzles: "VCCV/VCCV/VVSV/VVSV/S..S" }, "Line 1"],
    [{ puzzles: "3x3", limit: "soon" }, "“soon” is not a time limit"],
  ])("%j is refused, and kept", async (fields, message) => {
    const page = await (await createSite().visitor().get("/races/new")).submit("#make", fields);
    expect([page.status, page.said, page.text("#puzzles")]).toEqual([
      422,
      expect.stringContaining(message),
      fields.puzzles,
    ]);
  });

  test.each(["2 moves", "30 Moves", "９０步"])("%s deals a board of that par", async (puzzles) => {
    const { boards } = await running(["Ann"], { puzzles });
    const hinted = await (await boards[0].visitor.get(`/play?board=${boards[0].game.board}`)).type("hint");
    expect(hinted.find("#game").getAttribute("data-remaining")).toBe(puzzles.normalize("NFKC").match(/\d+/)[0]);
  });
});

describe("joining", () => {
  test("/join takes a race's code as people type it, and names must differ", async () => {
    const site = createSite();
    const { address } = await raceWith(site, ["Ann"]);
    const code = ` ${[...address.slice(-5).toLowerCase()].join(" ")}`;
    const join = async (fields) => await (await site.visitor().get("/join")).submit("#name", fields);
    expect((await join({ code, name: "<b>Bo</b>" })).all("[data-racer] bdi").map((name) => name.textContent)).toContain(
      "<b>Bo</b>",
    );
    const taken = await join({ code, name: "ANN" });
    expect([taken.status, taken.find("#name").getAttribute("value")]).toEqual([409, "ANN"]);
    expect((await join({ code: "AAAAA", name: "Cy" })).said).toContain("No race has the code");
  });

  test("the 301st is turned away, however many come at once", async () => {
    const site = createSite();
    const { address, host } = await raceWith(site, []);
    const pages = await Promise.all(Array.from({ length: 301 }, (_, i) => joinRace(site, address, `R${i}`)));
    expect(pages.filter(({ status }) => status !== 200).map(({ said }) => said)).toEqual([
      "This race is full: it has 300 racers.",
    ]);
    expect(rows(await host.get(address))).toHaveLength(300);
  });

  test("pupils find their class's race under their own names, and nobody else joins it", async () => {
    const site = createSite();
    const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
    const code = teacher.find("[data-class-code]").getAttribute("data-class-code");
    const pupil = await (await site.visitor().get("/join")).submit("#name", { code, name: "小明" });
    const lobby = await (await teacher.follow("Start a race")).submit("#make", { puzzles: SHORT });
    expect(rows(await (await pupil.reload()).submit("#join-race", { name: "Someone else" }))).toEqual([
      ["小明", null, null],
    ]);

    const stranger = await site.visitor().get(lobby.address);
    expect((await stranger.visitor.post(lobby.address, { name: "Eve" })).status).toBe(403);
    const elsewhere = await (await site.visitor().get(teacher.address)).submit(
      `form[action$="${lobby.address}"] button`,
    );
    expect(elsewhere.find("button[name=start]")).not.toBeNull();
  });
});

describe("the start", () => {
  test("nobody is sent the board before the signal, and a countdown is heard", async () => {
    const site = createSite();
    const { host, address, racers } = await raceWith(site, ["Ann"]);
    const lobby = await racers[0].get(address);
    expect((await poll(lobby, "#race")).status).toBe(204);
    expect((await racers[0].post(address, { start: "1" })).status).toBe(403);
    await (await host.get(address)).submit("button[name=start]");

    const three = await poll(lobby, "#race");
    site.time.now += 1000;
    const two = await poll(three, "#race");
    expect([three.said, two.said]).toEqual(["3", "2"]);
    site.time.now += 1999;
    for (const path of ["", "/1", "/1/standings", "/projector", "/results.csv"]) {
      for (const visitor of [host, racers[0]])
        expect((await visitor.get(address + path)).html).not.toMatch(/4.5.6.0.7.8/);
    }
    expect((await racers[0].get(address)).html).toContain(`http-equiv="refresh" content="1; url=${address}?since=`);
    site.time.now += 1;
    expect((await poll(two, "#race")).headers.get("hx-redirect")).toBe(`${address}/1`);
    const board = await racers[0].get(address);
    expect([board.game.board, board.said]).toEqual([SHORT, "Go! You have 5 minutes. The quickest wins."]);
  });

  test("a clock starts when the board is sent, or at the signal if that is over 5 s late, and outlasts reloads, restarts and pauses", async () => {
    const site = createSite();
    const { host, address, racers } = await raceWith(site, ["Ann", "Bo"]);
    await startRound(site, host, address);
    site.time.now += 2000;
    await racers[0].get(address);
    site.time.now += 6000;
    const [ann, bo] = await Promise.all(racers.map((racer) => racer.get(address)));
    const restarted = await (await ann.type("L")).type("restart");
    site.time.now += 200_000;
    await restarted.type("L L");
    await bo.type("L L");
    expect(rows(await host.get(address))).toEqual([
      ["Ann", "1", "206000"],
      ["Bo", "2", "208000"],
    ]);
  });

  test("two tabs make one game", async () => {
    const { boards, racers, address } = await running(["Ann"]);
    const other = await racers[0].get(address);
    const first = await boards[0].type("L");
    expect((await other.type("D")).status).toBe(409);
    expect((await racers[0].get(address)).address).toBe(first.address);
  });
});

describe("during a round", () => {
  test("nobody sees another's game or gets help, until it is over", async () => {
    const { boards, racers, site } = await running(["Ann", "Bo"]);
    let ann = await boards[0].type("L");
    expect([ann.find("#hint"), ann.find("#teach")]).toEqual([null, null]);
    for (const help of ["hint", "teach", "solution", "review", "par"]) {
      ann = await ann.type(help);
      expect([ann.said, ann.find(".helped")]).toEqual(["That must wait until the round is over.", null]);
    }
    ann = await ann.type("L");
    expect([ann.game.status, ann.find("#fewest")]).toEqual(["won", null]);
    for (const page of ["", "/history", "/share", "/share.jpg", "/review", "/practice", "/solution"])
      expect((await racers[1].get(ann.address + page)).status).toBe(403);
    expect((await racers[1].post(`${ann.address}/copy`, {})).status).toBe(403);
    expect((await racers[0].get(`${ann.address}/review`)).status).toBe(403);
    expect(
      (await (await site.visitor().get("/races/new")).submit("#make", { puzzles: `http://school.test${ann.address}` }))
        .said,
    ).toContain("until the round is over");

    await boards[1].type("L L");
    expect((await racers[1].get(`${ann.address}/review`)).status).toBe(200);
  });

  test("a racer sees progress, hears finishes and the time running out once, and can ask", async () => {
    const { site, boards } = await running(["Ann", "Bo"], { limit: "60" });
    await boards[1].type("L");
    site.time.now += 1000;
    let strip = await poll(boards[0], "#strip");
    expect([strip.text("[data-racer=Bo]"), strip.said]).toEqual([expect.stringContaining("7 of 8 home"), ""]);
    expect((await poll(strip, "#strip")).status).toBe(204);

    await (await boards[1].reload()).type("L");
    strip = await poll(strip, "#strip");
    expect(strip.said).toBe("Bo has finished in 0:01.00.");
    expect((await boards[0].type("standings")).said).toBe("1st, Bo, 0:01.00, 2 steps. Ann, Not started.");
    const heard = [];
    for (let second = 2; second < 60; second++) {
      site.time.now += 1000;
      const reply = await poll(strip, "#strip");
      if (reply.status === 200) strip = reply;
      if (reply.said) heard.push([second, reply.said]);
    }
    expect(heard).toEqual([
      [30, "30 seconds left."],
      [50, "10 seconds left."],
    ]);
  });

  test("a racer's update has as many rows among 60 as among 10", async () => {
    for (const size of [10, 60]) {
      const { boards } = await running(Array.from({ length: size }, (_, i) => `R${i}`));
      const names = rows(boards[7]).map(([name]) => name);
      expect([names.length, names.includes("R7")]).toEqual([8, true]);
    }
  });

  test("no move is taken after the limit, but extra time is", async () => {
    const { site, host, address, boards } = await running(["Ann", "Bo"], { limit: "30" });
    const manage = await host.get(`${address}/racers`);
    const bo = manage.all("#racer option").find((option) => option.textContent === "Bo");
    await manage.submit("#give", { racer: bo.getAttribute("value"), extra: "60" });
    const ann = await boards[0].type("L");
    site.time.now += 40_000;
    const late = await ann.type("L");
    expect([late.said, late.game.status, late.find("#undo")]).toEqual([
      "Your time for this round is up.",
      "playing",
      null,
    ]);
    await boards[1].type("L L");
    expect(rows(await host.get(address))).toEqual([
      ["Bo", "1", "40000"],
      ["Ann", null, null],
    ]);
    expect((await host.get(`${ann.address}/review`)).status).toBe(200);
  });

  test("a removed racer is out, and only the host removes", async () => {
    const { host, address, boards, racers } = await running(["Rude", "Bo"]);
    const rude = await boards[0].type("L");
    const manage = await host.get(`${address}/racers`);
    const racer = manage
      .all("#racer option")
      .find((option) => option.textContent === "Rude")
      .getAttribute("value");
    expect((await racers[1].post(`${address}/racers`, { racer, remove: "yes" })).status).toBe(403);
    await manage.submit("[name=remove]", { racer });
    expect((await rude.type("L")).game.status).toBe("playing");
    expect(rows(await host.get(address)).map(([name]) => name)).toEqual(["Bo"]);
  });

  test("a latecomer joins a running round, but never opens one that is over", async () => {
    const { site, host, address, boards } = await running(["Ann"], { puzzles: `${SHORT}\n${SHORT}` });
    site.time.now += 8000;
    const late = await joinRace(site, address, "Bo");
    site.time.now += 4000;
    await boards[0].type("L L");
    site.time.now += 1000;
    await late.type("L L");
    site.time.now += 1000;
    expect(phase(await joinRace(site, address, "Cy"))).toBe("results");
    expect(rows(await host.get(address))).toEqual([
      ["Ann", "1", "12000"],
      ["Bo", "2", "13000"],
    ]);
  });
});

describe("results", () => {
  async function threeWays(by) {
    const race = await running(["Quick", "Neat", "Near", "Idle", "Pasted"], { by, limit: "30" });
    const { site, boards } = race;
    await boards[4].type("L R L R L R L L");
    site.time.now += 3000;
    await boards[0].type("D U L R L");
    await (await boards[0].reload()).type("L");
    await boards[2].type("L");
    site.time.now += 20_000;
    await boards[1].type("L L");
    site.time.now += 20_000;
    return { ...race, page: await race.host.get(race.address) };
  }
  const places = (page) =>
    page.all("[data-racer]").map((row) => `${row.children[0].textContent} ${row.children[1].textContent}`);

  test("go by time or by moves, then by progress; a pasted solution is not ranked", async () => {
    expect(places((await threeWays("time")).page)).toEqual(["1 Quick", "2 Neat", "3 Near", "– Pasted", "– Idle"]);
    const { page } = await threeWays("moves");
    expect(places(page)).toEqual(["1 Neat", "2 Quick", "3 Near", "– Pasted", "– Idle"]);
    expect(page.all(".podium li").map((each) => each.textContent)).toEqual(["Neat 1st", "Quick 2nd"]);
    expect(page.text(".race-plot")).toContain("Near: 7 of 8 home at 0:03.00.");
  });

  test("three rounds add up, and go to a spreadsheet as text", async () => {
    const site = createSite();
    const { host, address, racers } = await raceWith(site, ["=1+1", "007"], { puzzles: `${SHORT}\n`.repeat(3) });
    for (const waits of [
      [1000, 1000],
      [1000, 1000],
      [9000, 0],
    ]) {
      const before = await host.get(address);
      await startRound(site, host, address);
      // A second press, or one from an old page, starts nothing.
      await before.submit("button[name=start]");
      const boards = await Promise.all(racers.map((racer) => racer.get(address)));
      for (const i of waits[1] ? [0, 1] : [1, 0]) {
        site.time.now += waits[i] + 10;
        await boards[i].type("L L");
      }
    }
    const page = await host.get(address);
    expect(page.all("[data-total]").map((row) => row.children[3].textContent)).toEqual(["0:04.05", "0:11.04"]);
    const lines = (await host.get(`${address}/results.csv`)).html.trim().split("\r\n");
    expect([lines.length, lines[1], lines[6]]).toEqual([
      7,
      `'007,1,2,Solved,2.02,2,steps,,1,3,4.05,6,Numbers 3×3,${SHORT},"0:02.02, 2 steps"`,
      `'=1+1,3,2,Solved,9.02,2,steps,,2,3,11.04,6,Numbers 3×3,${SHORT},"0:09.02, 2 steps"`,
    ]);
  });

  test("the host can end a round early", async () => {
    const { site, host, address, boards } = await running(["Ann", "Bo"]);
    await boards[0].type("L L");
    site.time.now += 1000;
    expect(phase(await (await host.get(`${address}/racers`)).submit("[name=end]"))).toBe("finished");
    expect((await boards[1].type("L L")).game.status).toBe("playing");
  });

  test("a rematch takes one click each, keeps the names and the host, and deals afresh", async () => {
    const { site, host, address, racers, boards } = await running(["Ann", "Bo"], { puzzles: "4x4", limit: "30" });
    site.time.now += 36_000;
    const [ann, bo] = await Promise.all(racers.map((racer) => racer.get(address)));
    const next = await ann.submit("#rematch");
    expect([bo.find("#poll"), next.find("button[name=start]")]).toEqual([null, null]);
    const joined = await bo.submit("#rematch");
    expect([
      joined.address,
      rows(joined)
        .map(([name]) => name)
        .sort(),
    ]).toEqual([next.address, ["Ann", "Bo"]]);
    await startRound(site, host, next.address);
    expect((await racers[1].get(next.address)).game.board).toMatch(/^(\d+[ /]){15}\d+$/);
    expect((await racers[1].get(next.address)).game.board).not.toBe(boards[0].game.board);
  });

  test("erasing one's data takes one's name out, and a race expires", async () => {
    const { site, host, address, racers, boards } = await running(["Ann", "Bo"]);
    const game = await boards[1].type("L");
    await (await racers[0].get("/me")).submit("[name=erase]");
    site.time.now += 1000;
    expect(rows(await host.get(address)).map(([name]) => name)).toEqual(["Bo"]);
    site.time.now += 30 * DAY_MS;
    expect((await host.get(address)).status).toBe(404);
    await sweep(site.store, site.time.now);
    expect([await site.store.races.state(address.slice(-5), 0, { exact: true }), (await game.reload()).status]).toEqual(
      [undefined, 200],
    );
  });

  test("a host who types a name and presses Start is in the race", async () => {
    const { host, address } = await raceWith(createSite(), ["Bo"]);
    const lobby = await host.get(address);
    expect(lobby.find("[name=start]").getAttribute("form")).toBe(lobby.find("#name").closest("form").id);
    await lobby.submit("#name", { name: "Amy", start: "1" });
    expect((await host.get(`${address}/racers`)).text()).toContain("Amy");
  });

  test("two racers who become one player keep both their places", async () => {
    const { site, host, address, racers, boards } = await running(["Ann", "Bo"]);
    for (const board of boards) {
      site.time.now += 1000;
      await board.type("L L");
    }
    const before = rows(await host.get(address));
    const code = (await (await racers[1].get("/me")).submit("[name=make-code]")).text("[data-player-code]");
    const asked = await (await racers[0].get("/me")).submit("[name=player-code]", { "player-code": code });
    await asked.submit("[name=add][value=yes]");
    site.time.now += 1000;
    expect(rows(await host.get(address))).toEqual(before);
    expect(before.map(([name, rank]) => name + rank)).toEqual(["Ann1", "Bo2"]);
  });
});
