import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";

/** Someone with a game of their own takes a name from a roster, and the browser never gets the reply's cookie. */
async function joinUnanswered() {
  const site = createSite();
  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
  await teacher.submit("[name=roster]", { roster: "Ann" });
  const code = teacher.text("[data-class-code]");
  const game = await (await site.visitor().get("/klotski/opening-2")).submit("#choices button");
  const { visitor } = game;
  const form = await visitor.get("/join");
  const cookies = new Map(visitor.cookies);
  async function send() {
    visitor.cookies = new Map(cookies);
    return await form.submit("#code", { code, name: "Ann", mine: "on" });
  }
  await send();
  return { site, teacher, code, game, send };
}

test("a join that added the browser's progress can be sent again", async () => {
  const { code, game, send } = await joinUnanswered();
  const again = await send();
  expect(again.address).toBe(`/classes/${code}`);
  expect((await again.visitor.get("/klotski/opening-2")).address).toBe(game.address);
});

test("an old join form lets nobody back in once the code is replaced", async () => {
  const { site, teacher, send } = await joinUnanswered();
  const card = (await teacher.visitor.get(`${teacher.address}/cards`)).find("[data-player-code]");
  const typed = { "player-code": card.getAttribute("data-player-code") };
  const me = await (await site.visitor().get("/me")).submit("#player-code", typed);
  await me.submit("[name=replace-code]");
  const again = await send();
  expect([again.address, again.status >= 400]).toEqual(["/join", true]);
});

test("a move that was not stored does not show the pupil as present", async () => {
  const { site, code, send } = await joinUnanswered();
  const { visitor } = await send();
  const game = await (await visitor.get(`/classes/${code}/1`)).submit("#choices button");
  const signedOut = site.visitor();
  signedOut.cookies = new Map(visitor.cookies);
  const open = await signedOut.get(game.address);
  await (await visitor.get("/me")).submit("[name=make-code]").then((me) => me.submit("[name=replace-code]"));
  const { id } = await site.store.classes.find("code", code, site.time.now);
  const before = await site.store.activity.ofClass(id);
  site.time.now += 60_000;
  expect((await open.submit("#choices button")).status).toBeGreaterThanOrEqual(400);
  expect(await site.store.activity.ofClass(id)).toEqual(before);
});
