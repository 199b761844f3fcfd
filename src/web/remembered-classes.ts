import { deleteCookie, getCookie } from "hono/cookie";
import { classBySecret } from "../actions/classroom/find-class.ts";
import { isToken } from "../actions/signing.ts";
import type { Class } from "../classroom/class.ts";
import type { Ctx } from "./context.ts";
import { setPrivateCookie, TEACHER_COOKIE } from "./cookies.ts";

const MOST_REMEMBERED = 20;

function secrets(c: Ctx): string[] {
  return (getCookie(c, TEACHER_COOKIE) ?? "").split(".").filter(isToken).slice(0, MOST_REMEMBERED);
}

/** The newest first, without any that were deleted or have expired. */
export async function rememberedClasses(c: Ctx): Promise<{ secret: string; taught: Class }[]> {
  const found = await Promise.all(secrets(c).map((secret) => classBySecret(c.var.services, secret)));
  return secrets(c).flatMap((secret, i) => (found[i].value ? [{ secret, taught: found[i].value }] : []));
}

export async function setRemembered(c: Ctx, secret: string, on: boolean): Promise<void> {
  const others = (await rememberedClasses(c)).map((each) => each.secret).filter((each) => each !== secret);
  const kept = (on ? [secret, ...others] : others).slice(0, MOST_REMEMBERED);
  if (kept.length > 0) setPrivateCookie(c, TEACHER_COOKIE, kept.join("."));
  else deleteCookie(c, TEACHER_COOKIE);
}

/** After a class's secret has changed, a browser that remembered the class still does. */
export function renameRemembered(c: Ctx, old: string, secret: string): void {
  if (secrets(c).includes(old)) setPrivateCookie(c, TEACHER_COOKIE, secrets(c).join(".").replace(old, secret));
}
