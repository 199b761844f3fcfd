import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";

test("the card of a removed pupil does not sign in as the next child to join at their computer", async () => {
  const site = createSite();
  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
  const computer = site.visitor();
  const join = async (name) =>
    (await computer.get("/join")).submit("#code", { code: teacher.text("[data-class-code]"), name });
  await join("Ann");
  const cards = await teacher.visitor.get(`${teacher.address}/cards`);
  const code = cards.find("[data-player-code]").getAttribute("data-player-code");
  await (await (await teacher.reload()).follow("Ann")).submit("[name=remove]");
  expect((await join("Bo")).said).toBe("You have joined as Bo.");

  const me = await (await site.visitor().get("/me")).submit("#player-code", { "player-code": code });
  expect(me.text()).not.toContain("Bo");
  expect(me.said).toContain("taken this card’s name out of the class");
});
