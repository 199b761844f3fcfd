import { Hono } from "hono";
import { CardsPage } from "../../../views/classroom/cards-page.tsx";
import { makeMissingCodes, pupilCards } from "../../actions/classroom/pupil-cards.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";
import { classByPass, givePass, type OpenedClass } from "../teacher-pass.ts";

function leadToCards(c: Ctx, opened: OpenedClass): Response {
  const path = givePass(c, "cards", opened);
  const only = c.req.query("pupil");
  return redirect(c, only ? `${path}?${new URLSearchParams({ pupil: only })}` : path);
}

async function makeCodes(c: Ctx, opened: OpenedClass): Promise<Response> {
  await makeMissingCodes(c.var.services, opened.taught);
  return leadToCards(c, opened);
}

export const cardRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/cards", async (c) => leadToCards(c, await taughtClass(c)))
  .post("/teacher/:secret/cards", async (c) => makeCodes(c, await taughtClass(c)))
  .post("/classes/:code/cards", async (c) => makeCodes(c, await classByPass(c, "cards")))
  .get("/classes/:code/cards", async (c) => {
    const { taught } = await classByPass(c, "cards");
    const cards = await pupilCards(c.var.services, taught, c.req.query("pupil") ?? "");
    return respond(c, CardsPage({ visit: c.var.visit, taught, cards }));
  });
