import { LONGEST_TITLE } from "../../classroom/class.ts";
import { CLASS_CODE_LENGTH } from "../../classroom/codes.ts";
import { cleanName } from "../../classroom/names.ts";
import { withFreeCode } from "../free-code.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { expiryFromNow } from "./change-class.ts";
import { hashOfSecret } from "./find-class.ts";
import { readSet, type SetRequest, storeSet } from "./manage-sets.ts";

export interface NewClass extends SetRequest {
  title: string;
  hints: boolean;
}

/** Gives the teacher's secret. It is derived from the form, so that a form sent twice makes one class. */
export async function createClass(services: Services, actor: Actor, form: NewClass): Promise<ActionResult<string>> {
  const { store, signer, clock } = services;
  const title = cleanName(form.title);
  if ([...title].length > LONGEST_TITLE) return { problem: { code: "longName", most: LONGEST_TITLE } };
  const first = await readSet(services, form);
  if (first.problem) return first;
  const allowed = spend(services, actor, "newClasses");
  if (allowed.problem) return allowed;

  const secret = signer.sign("teacher", `${actor.player} ${JSON.stringify(form)}`);
  const id = hashOfSecret(secret);
  const settings = {
    id,
    title,
    version: 0,
    hints: form.hints,
    ranking: false,
    byTime: false,
    locked: false,
    pickingUntil: 0,
  };
  await store.transaction(() =>
    withFreeCode(CLASS_CODE_LENGTH, async (code) => {
      if (await store.classes.create({ ...settings, code, expiresAt: expiryFromNow(services) }))
        await storeSet(services, id, { ...first.value, id });
      return await store.classes.find("id", id, clock());
    }),
  );
  return { value: secret };
}
