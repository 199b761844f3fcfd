import { expect, test } from "vitest";
import { joinUnanswered } from "../support/joining.ts";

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
