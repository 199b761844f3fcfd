import { getCookie } from "hono/cookie";
import { classBySecret } from "../actions/classroom/find-class.ts";
import type { Class } from "../classroom/class.ts";
import type { Ctx } from "./context.ts";
import { setPrivateCookie } from "./cookies.ts";
import { Refused } from "./errors.ts";

// A browser prints a page's address on every sheet, so a page for paper must not have the teacher's secret in its own.
// The teacher's address leads to one that has only the class's code, and a short-lived cookie carries the secret there.

const PASSES = {
  cards: { minutes: 15, refusal: "noCards" },
  // A week's plan stays open through its lesson.
  weeks: { minutes: 60, refusal: "noPapers" },
} as const;

/** The cookie's name, and the part of the class's address that it opens. */
type Pass = keyof typeof PASSES;

export interface OpenedClass {
  taught: Class;
  secret: string;
}

/** Signed with the player, so that the next person at this browser cannot use the pass. */
const signed = (c: Ctx, secret: string, until: string) => `${c.var.actor.player} ${secret} ${until}`;

/** Gives the path that the pass opens. */
export function givePass(c: Ctx, pass: Pass, { taught, secret }: OpenedClass): string {
  const { signer, clock } = c.var.services;
  const { minutes } = PASSES[pass];
  const path = `/classes/${taught.code}/${pass}`;
  const until = String(clock() + minutes * 60_000);
  const value = [secret, until, signer.sign(pass, signed(c, secret, until))].join(".");
  setPrivateCookie(c, pass, value, { path, maxAge: minutes * 60 });
  return path;
}

/** The class whose code is in the address, if the visitor has its pass. */
export async function classByPass(c: Ctx, pass: Pass): Promise<OpenedClass> {
  const { signer, clock } = c.var.services;
  const [secret, until, signature = ""] = (getCookie(c, pass) ?? "").split(".");
  const isOurs = signer.verify(pass, signed(c, secret, until), signature) && clock() < Number(until);
  const taught = isOurs ? (await classBySecret(c.var.services, secret)).value : undefined;
  if (!taught || taught.code !== c.req.param("code")) throw new Refused({ code: PASSES[pass].refusal });
  return { taught, secret };
}
