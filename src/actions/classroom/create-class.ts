import { LONGEST_TITLE } from "../../classroom/class.ts";
import { weekSetId } from "../../classroom/club.ts";
import { WEEKS } from "../../classroom/club-weeks.ts";
import { CLASS_CODE_LENGTH } from "../../classroom/codes.ts";
import { cleanName } from "../../classroom/names.ts";
import { exercisePath, findExercise } from "../../learning/courses.ts";
import { withFreeCode } from "../free-code.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { expiryFromNow } from "./change-class.ts";
import { hashOfSecret } from "./find-class.ts";
import { type NewSet, readSet, type SetRequest, storeSet } from "./manage-sets.ts";

export interface NewClass extends SetRequest {
  title: string;
  hints: boolean;
}

export interface NewClub {
  key: string;
  title: string;
}

/** Gives the teacher's secret. */
export async function createClass(services: Services, actor: Actor, form: NewClass): Promise<ActionResult<string>> {
  const first = await readSet(services, form);
  if (first.problem) return first;
  return await storeClass(services, actor, form, (id) => [{ ...first.value, id }]);
}

/** Makes a class with a set for each week, of which only the first is open. Gives the teacher's secret. */
export async function createClub(
  services: Services,
  actor: Actor,
  form: NewClub,
  weekTitle: (week: number) => string,
): Promise<ActionResult<string>> {
  const weeks: Omit<NewSet, "id">[] = [];
  // A week at a time, since the whole term would overfill the solver's queue.
  for (const [i, { puzzles }] of WEEKS.entries()) {
    const read = await readSet(services, { setTitle: weekTitle(i + 1), puzzles: puzzles.map(listLine).join("\n") });
    if (read.problem) return read;
    weeks.push({ ...read.value, hidden: i > 0 });
  }
  return await storeClass(services, actor, { ...form, hints: true }, (id) =>
    weeks.map((week, i) => ({ ...week, id: weekSetId(id, i + 1) })),
  );
}

function listLine(id: string): string {
  const exercise = findExercise(id);
  return exercise ? exercisePath(exercise) : id;
}

/** The secret is derived from the whole form, so that a form sent twice makes one class. */
async function storeClass(
  services: Services,
  actor: Actor,
  form: Pick<NewClass, "key" | "title" | "hints">,
  firstSets: (classId: string) => NewSet[],
): Promise<ActionResult<string>> {
  const { store, signer, clock } = services;
  const title = cleanName(form.title);
  if ([...title].length > LONGEST_TITLE) return { problem: { code: "longName", most: LONGEST_TITLE } };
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
        for (const set of firstSets(id)) await storeSet(services, id, set);
      return await store.classes.find("id", id, clock());
    }),
  );
  return { value: secret };
}
