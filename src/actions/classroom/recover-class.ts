import type { Class } from "../../classroom/class.ts";
import { readCode } from "../../classroom/codes.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { isToken, randomToken } from "../signing.ts";
import { changeClass } from "./change-class.ts";
import { hashOfSecret } from "./find-class.ts";

// These ask for no class's secret, so they are only for the person at the computer that holds the database.

const MOST_LISTED = 200;

export function allClasses({ store, clock }: Services): Promise<Class[]> {
  return store.classes.list(clock(), MOST_LISTED);
}

/**
 * Only a digest of the lost secret is stored, so the class gets a new one. It is derived from the form's random key, so
 * that a form sent twice gives one link.
 */
export async function recoverClass(services: Services, code: string, key: string): Promise<ActionResult<string>> {
  const { store, signer, clock } = services;
  const taught = readCode(code) === code ? await store.classes.find("code", code, clock()) : undefined;
  if (!taught) return { problem: { code: "noTeacherPage" } };
  const secret = signer.sign("teacher", `recovered ${taught.id} ${isToken(key) ? key : randomToken()}`);
  return await changeClass(services, taught, async () => {
    await store.classes.change(taught.id, { secretHash: hashOfSecret(secret) });
    return { value: secret };
  });
}
