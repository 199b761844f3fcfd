import { expect, test } from "vitest";
import { joinUnanswered } from "../support/joining.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

test("a browser that was signed out stores no move, though it is not looked up first", async () => {
  const site = createSite();
  const game = await (await site.visitor().get(LEVEL)).type("b4D");
  const me = await (await game.visitor.get("/me")).submit("[name=make-code]");
  const code = me.find("[data-player-code]").getAttribute("data-player-code");
  const other = await (await site.visitor().get("/me")).submit("[name=player-code]", { "player-code": code });
  await (await other.visitor.get("/me")).submit("[name=replace-code]");
  const refused = await game.type("c4D");
  expect([refused.status, refused.find("#game")]).toEqual([403, null]);
  expect((await other.visitor.get(game.address)).game.steps).toBe(1);
});

test("a browser that replaced the code and never got the reply is still its player, and no other is", async () => {
  const site = createSite();
  const game = await (await site.visitor().get(LEVEL)).type("b4D");
  const me = await (await game.visitor.get("/me")).submit("[name=make-code]");
  const codeOn = (page) => page.find("[data-player-code]")?.getAttribute("data-player-code");
  const other = await (await site.visitor().get("/me")).submit("[name=player-code]", { "player-code": codeOn(me) });
  const before = new Map(game.visitor.cookies);
  const replaced = await me.submit("[name=replace-code]");
  game.visitor.cookies = before;
  expect(codeOn(await game.visitor.get("/me"))).toBe(codeOn(replaced));
  expect((await game.type("c4D")).game.moves).toBe(2);
  expect(codeOn(await other.visitor.get("/me"))).toBeUndefined();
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
