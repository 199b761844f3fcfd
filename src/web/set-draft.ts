import { deflateRawSync, inflateRawSync } from "node:zlib";
import { deleteCookie, getCookie } from "hono/cookie";
import type { Ctx } from "./context.ts";
import { DRAFT_COOKIE, setPrivateCookie } from "./cookies.ts";
import { Refused } from "./errors.ts";

// A set's form waits in a cookie while the teacher is in the editor. The editor's own address must not hold it:
// people share that address, and the form's has the teacher's secret.

const DRAFT_SECONDS = 3600;
const LONGEST_COOKIE = 4000;

/** Leads back to the form that is waiting. */
export const DRAFT_ADDRESS = "/classes/new?puzzles=";

export interface SetDraft {
  action: string;
  fields: URLSearchParams;
}

/** Signed with the player, so that the next person at this browser cannot open it. */
const signed = (c: Ctx, packed: string): string => `draft ${c.var.actor.player} ${packed}`;

export function keepDraft(c: Ctx, { action, fields }: SetDraft): void {
  const packed = deflateRawSync(`${action}?${fields}`).toString("base64url");
  if (packed.length > LONGEST_COOKIE) throw new Refused({ code: "longDraft" });
  setPrivateCookie(c, DRAFT_COOKIE, `${packed}.${c.var.services.signer.sign("set", signed(c, packed))}`, {
    maxAge: DRAFT_SECONDS,
  });
}

export function waitingDraft(c: Ctx): SetDraft | undefined {
  const [packed, signature = ""] = (getCookie(c, DRAFT_COOKIE) ?? "").split(".");
  if (!c.var.services.signer.verify("set", signed(c, packed), signature)) return undefined;
  const [action, query] = inflateRawSync(Buffer.from(packed, "base64url")).toString().split("?");
  return { action, fields: new URLSearchParams(query) };
}

export function dropDraft(c: Ctx): void {
  if (getCookie(c, DRAFT_COOKIE)) deleteCookie(c, DRAFT_COOKIE);
}
