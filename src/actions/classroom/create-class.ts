import { randomInt } from "node:crypto";
import { CLASS_DAYS, LONGEST_TITLE } from "../../classroom/class.ts";
import { CLASS_CODE_LENGTH, newCode } from "../../classroom/codes.ts";
import { cleanName } from "../../classroom/names.ts";
import { numberFrom } from "../../classroom/sets.ts";
import { DAY_MS } from "../../play/clock.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { classIdOf } from "./find-class.ts";
import type { SetRequest } from "./manage-sets.ts";
import { readSet } from "./manage-sets.ts";

export interface NewClass extends SetRequest {
  title: string;
  hints: boolean;
}

const CODE_TRIES = 10;

/** Gives the teacher's secret. It is derived from the form, so that a form sent twice makes one class. */
export async function createClass(services: Services, actor: Actor, form: NewClass): Promise<ActionResult<string>> {
  const { store, signer, clock } = services;
  const title = cleanName(form.title);
  if ([...title].length > LONGEST_TITLE) return { problem: { code: "longName", most: LONGEST_TITLE } };
  const first = await readSet(services, form);
  if (first.problem) return first;
  const puzzles = numberFrom(0, first.value.puzzles);
  const allowed = spend(services, actor, "newClasses");
  if (allowed.problem) return allowed;

  const secret = signer.sign("teacher", `${actor.player} ${JSON.stringify(form)}`);
  const id = classIdOf(secret);
  const expiresAt = clock() + CLASS_DAYS * DAY_MS;
  const settings = {
    id,
    title,
    version: 0,
    hints: form.hints,
    ranking: false,
    byTime: false,
    locked: false,
    expiresAt,
  };
  for (let tries = 0; tries < CODE_TRIES; tries++) {
    const code = newCode(CLASS_CODE_LENGTH, (limit) => randomInt(limit));
    await store.classes.create({ ...settings, code }, puzzles.length);
    const stored = await store.classes.find("id", id, clock());
    // A first try may have been cut short before the set. Once the class has been changed, its sets are left alone.
    if (stored?.version === 0) await store.sets.add(id, { id, title: first.value.title, hidden: false, puzzles }, 0);
    if (stored) return { value: secret };
  }
  throw new Error(`No class code was free in ${CODE_TRIES} tries.`);
}
