import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { mySeats } from "../../actions/classroom/find-class.ts";
import { stillSignedIn } from "../../actions/players/person.ts";
import { StoreUnavailable } from "../../store/failure.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { BROWSER_COOKIE, newIdentity, renewCookies, setPlayerCookie } from "../cookies.ts";

/** These show nothing of a player's but their name, and open without it while the database is down. */
const PLAIN_PAGES = ["/guide", "/privacy", "/music", "/settings", "/editor", "/classes/new"];

/** Turns a signed-out cookie into a new player, keeps the cookies fresh, and finds the name that a whole page shows. */
export const checkPlayer: MiddlewareHandler<AppEnv> = async (c, next) => {
  try {
    await lookUpPlayer(c);
  } catch (error) {
    if (!(error instanceof StoreUnavailable && PLAIN_PAGES.includes(c.req.path))) throw error;
  }
  await next();
};

export async function lookUpPlayer(c: Ctx): Promise<void> {
  const { services, actor, visit } = c.var;
  const [seats] = await Promise.all([visit.fragment ? [] : mySeats(services, actor), confirmIdentity(c)]);
  if (c.get("actor").player === actor.player) c.set("visit", { ...c.var.visit, seats });
}

async function confirmIdentity(c: Ctx): Promise<void> {
  const [services, actor, visit] = [c.get("services"), c.get("actor"), c.get("visit")];
  const identity = { id: actor.player, generation: actor.generation };
  const current = actor.returning ? await stillSignedIn(services, identity, getCookie(c, BROWSER_COOKIE)) : identity;
  if (!current) {
    const fresh = newIdentity();
    c.set("actor", { ...actor, player: fresh.id, generation: 0, returning: false });
    c.set("visit", { ...visit, token: services.signer.sign("form", fresh.id) });
    setPlayerCookie(c, fresh);
    return;
  }
  if (current.generation !== identity.generation) {
    c.set("actor", { ...actor, generation: current.generation });
    setPlayerCookie(c, current);
    return;
  }
  // A POST from another site arrives without our cookie, and must not replace it.
  if (c.req.method !== "POST" && (!visit.fragment || !actor.returning)) renewCookies(c, identity);
}
