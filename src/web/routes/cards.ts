import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { CardsPage } from "../../../views/classroom/cards-page.tsx";
import { classBySecret } from "../../actions/classroom/find-class.ts";
import { makeMissingCodes, pupilCards } from "../../actions/classroom/pupil-cards.ts";
import type { Class } from "../../classroom/class.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { setPrivateCookie } from "../cookies.ts";
import { Refused } from "../errors.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

// A browser prints a page's address on every sheet, so the cards must not come from one that holds the teacher's secret.
// The teacher's address leads to one that has only the class's code, and a short-lived cookie carries the secret there.

const COOKIE = "cards";
const COOKIE_MINUTES = 15;

/** Signed with the player, so that the next person at this browser cannot open the cards. */
const signed = (c: Ctx, secret: string, until: string) => `${c.var.actor.player} ${secret} ${until}`;

function leadToCards(c: Ctx, { taught, secret }: { taught: Class; secret: string }): Response {
  const { signer, clock } = c.var.services;
  const path = `/classes/${taught.code}/cards`;
  const until = String(clock() + COOKIE_MINUTES * 60_000);
  const value = [secret, until, signer.sign("cards", signed(c, secret, until))].join(".");
  setPrivateCookie(c, COOKIE, value, { path, maxAge: COOKIE_MINUTES * 60 });
  const only = c.req.query("pupil");
  return redirect(c, only ? `${path}?${new URLSearchParams({ pupil: only })}` : path);
}

async function classInCookie(c: Ctx): Promise<{ taught: Class; secret: string }> {
  const { signer, clock } = c.var.services;
  const [secret, until, signature = ""] = (getCookie(c, COOKIE) ?? "").split(".");
  const isOurs = signer.verify("cards", signed(c, secret, until), signature) && clock() < Number(until);
  const taught = isOurs ? (await classBySecret(c.var.services, secret)).value : undefined;
  if (!taught || taught.code !== c.req.param("code")) throw new Refused({ code: "noCards" });
  return { taught, secret };
}

async function makeCodes(c: Ctx, opened: { taught: Class; secret: string }): Promise<Response> {
  await makeMissingCodes(c.var.services, opened.taught);
  return leadToCards(c, opened);
}

export const cardRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/cards", async (c) => leadToCards(c, await taughtClass(c)))
  .post("/teacher/:secret/cards", async (c) => makeCodes(c, await taughtClass(c)))
  .post("/classes/:code/cards", async (c) => makeCodes(c, await classInCookie(c)))
  .get("/classes/:code/cards", async (c) => {
    const { taught } = await classInCookie(c);
    const cards = await pupilCards(c.var.services, taught, c.req.query("pupil") ?? "");
    return respond(c, CardsPage({ visit: c.var.visit, taught, cards }));
  });
