import { hash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { excerpt } from "../../board/problem.ts";
import { type Class, readCode, type Seat } from "../../classroom/class.ts";
import type { AppEnv, Ctx } from "../../web/context.ts";
import { Refusal } from "../../web/errors.ts";
import { spend } from "../rates.ts";

// The three ways into a class: the teacher's secret, a pupil's seat, and the join code.

export function classIdOf(secret: string): string {
  return hash("sha256", secret).slice(0, 32);
}

export async function teachersClass(c: Ctx): Promise<Class> {
  const { store, clock } = c.get("services");
  const found = await store.classes.find("id", classIdOf(c.req.param("secret") ?? ""), clock());
  if (!found) throw new Refusal(404, c.get("visit").t.classroom.noTeacherPage);
  return found;
}

/** As they were when the request arrived: the header and the route share one lookup. */
export async function mySeats(c: Ctx): Promise<Seat[]> {
  const { store, clock } = c.get("services");
  const { id, cookie } = c.get("player");
  if (cookie !== "valid") return [];
  const lookup = c.get("seatLookup") ?? store.classes.seats("player", id, clock());
  c.set("seatLookup", lookup);
  return await lookup;
}

/** Lets every whole page show the pupil's name. A page that needs no database still opens without one. */
export const showNames: MiddlewareHandler<AppEnv> = async (c, next) => {
  const visit = c.get("visit");
  if (!visit.fragment) visit.seats = await mySeats(c).catch(() => []);
  await next();
};

/** Makes this a page of the pupil's class. */
export function sit(c: Ctx, seat: Seat): void {
  c.get("visit").seat = seat;
}

export async function classByCode(c: Ctx, typed: string): Promise<Class> {
  const { store, clock } = c.get("services");
  const code = readCode(typed);
  // Paid before looking and given back if right, so that a flood of guesses learns nothing once it is cut off.
  const refund = spend(c, "wrongCodes");
  const found = code ? await store.classes.find("code", code, clock()) : undefined;
  if (!found) throw new Refusal(404, c.get("visit").t.classroom.noClass(excerpt(typed.trim())));
  refund();
  return found;
}
