import { expect, test } from "vitest";
import { joinUnanswered } from "../support/joining.ts";

test("a join that kept the browser's progress can be sent again", async () => {
  const { code, game, send } = await joinUnanswered();
  const again = await send();
  expect(again.address).toBe(`/classes/${code}`);
  expect((await again.visitor.get("/klotski/opening-2")).address).toBe(game.address);
});

test("a join that made a new player can be sent again", async () => {
  const { code, send } = await joinUnanswered({});
  expect((await send()).address).toBe(`/classes/${code}`);
});

test("an old join form lets nobody back in once the card has taken the seat back", async () => {
  const { site, teacher, send } = await joinUnanswered();
  const card = (await teacher.visitor.get(`${teacher.address}/cards`)).find("[data-player-code]");
  const typed = { "player-code": card.getAttribute("data-player-code") };
  await (await site.visitor().get("/me")).submit("#player-code", typed);
  const again = await send();
  expect([again.address, again.status >= 400]).toEqual(["/join", true]);
});
