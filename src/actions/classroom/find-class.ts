import { excerpt } from "../../board/problem.ts";
import type { Class, Seat } from "../../classroom/class.ts";
import { readCode } from "../../classroom/codes.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { digest } from "../signing.ts";

export function hashOfSecret(secret: string): string {
  return digest(secret, 32);
}

export async function classBySecret({ store, clock }: Services, secret: string): Promise<ActionResult<Class>> {
  const found = await store.classes.find("secretHash", hashOfSecret(secret), clock());
  return found ? { value: found } : { problem: { code: "noTeacherPage" } };
}

export async function mySeats({ store, clock }: Services, actor: Actor): Promise<Seat[]> {
  return actor.returning ? await store.pupils.seats("player", actor.player, clock()) : [];
}

export async function classByCode(services: Services, actor: Actor, typed: string): Promise<ActionResult<Class>> {
  const code = readCode(typed);
  const found = code ? await services.store.classes.find("code", code, services.clock()) : undefined;
  // A right code costs nothing. It is still refused to someone who has been cut off, so that they learn nothing.
  const guess = spend(services, actor, "wrongCodes", { cost: found ? 0 : 1 });
  if (guess.problem) return guess;
  return found ? { value: found } : { problem: { code: "noClass", text: excerpt(typed.trim()) } };
}

/** Someone with no seat learns nothing about the code, not even whether it is in use. */
export async function seatByCode(
  services: Services,
  actor: Actor,
  typed: string,
): Promise<ActionResult<{ code: string; seat?: Seat }>> {
  const code = readCode(typed);
  if (!code) return { problem: { code: "noClass", text: excerpt(typed) } };
  return { value: { code, seat: (await mySeats(services, actor)).find((seat) => seat.class.code === code) } };
}
