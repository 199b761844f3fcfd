import { expect, test } from "vitest";
import { withAttempt } from "../../src/play/game.ts";
import { MOST_GAMES } from "../../src/play/limits.ts";
import { solveKlotski, solveNumbers } from "../support/plain.ts";
import { newClass, score, win } from "../support/school.ts";
import { createSite, ORIGIN } from "../support/site.ts";

test("past 5,000 games play goes on, and stars, records, the streak and class work are kept", async () => {
  const site = createSite();
  const me = site.visitor();
  const { join, first } = await newClass(site);
  await join(me, "Ann");
  const kept = [await win(me, "opening-1", first), await (await me.get("/klotski/heng-dao-li-ma")).type("b4D")];
  const old = await win(me, "opening-2");
  const daily = await me.get("/daily/2026-01-01/klotski");
  await daily.play(solveKlotski(daily.game.board));
  let solve = await me.get("/numbers/2x3");
  for (const [way] of solveNumbers(solve.game.board)) {
    site.time.now += 1000;
    solve = await solve.type(way);
  }
  const facts = async () => [
    await score(me),
    (await me.get("/numbers")).text(".data td"),
    (await me.get("/daily")).find("[data-streak]").getAttribute("data-streak"),
  ];
  const before = await facts();

  const saved = await site.store.games.find(solve.address.split("/").at(-1));
  const filler = { ...saved, rev: 1, game: withAttempt(saved.game, { helped: true }) };
  for (let i = 5; i < MOST_GAMES; i++)
    await site.store.games.save({ ...filler, id: `${i}` }, site.time.now + i, { player: saved.player, generation: 0 });
  for (const address of ["/numbers/3x3", "/daily/2026-01-01/numbers", first])
    expect((await (await me.get(address)).submit("#choices button")).game.steps).toBeGreaterThan(0);

  expect([await facts(), before[2]]).toEqual([before, "1"]);
  expect(await Promise.all([...kept, old].map(async (game) => (await game.reload()).status))).toEqual([200, 200, 404]);
  expect(await site.store.games.countOf(saved.player)).toBeLessThan(MOST_GAMES);
});

test.each(["/guide", "/klotski/opening-1", "/join"])(
  "a visit to %s keeps the lasting cookies alive",
  async (address) => {
    const site = createSite();
    const { teacher } = await newClass(site);
    const { visitor } = await teacher.submit("[name=remember][value=on]");
    await visitor.post("/settings", { flag: "brief", back: "/?lang=en" });
    const cookie = [...visitor.cookies].map((pair) => pair.join("=")).join("; ");
    const set = (await site.send(new Request(ORIGIN + address, { headers: { cookie } }))).headers.getSetCookie();
    for (const name of ["player", "classes", "lang", "hrd-brief"])
      expect(set).toContainEqual(expect.stringContaining(`${name}=${visitor.cookies.get(name)}; Max-Age=34560000`));
  },
);
