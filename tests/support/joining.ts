import { createSite } from "./site.ts";

/** Someone with a game of their own takes a name from a roster, and the browser never gets the reply's cookie. */
export async function joinUnanswered(fields = { mine: "on" }) {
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
    return await form.submit("#code", { code, name: "Ann", ...fields });
  }
  await send();
  return { site, teacher, code, game, send };
}
