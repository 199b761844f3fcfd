import { RACE_CODE_LENGTH } from "../../classroom/codes.ts";
import { DAY_MS } from "../../play/clock.ts";
import { CLASS_RACE_DAYS, MOST_CLASS_RACES, RACE_DAYS, type Race, type RacePlan } from "../../racing/race.ts";
import { withFreeCode } from "../free-code.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { type PlanRequest, readPlan } from "./read-plan.ts";

/** The actor is the host. `key` is different each time the form is shown, so a form that is sent twice makes one race. */
export async function createRace(
  services: Services,
  actor: Actor,
  form: PlanRequest & Pick<Race, "classId"> & { key: string },
): Promise<ActionResult<Race>> {
  const plan = await readPlan(services, form);
  if (plan.problem) return plan;
  const formKey = form.key ? services.signer.sign("race", JSON.stringify([actor.player, form])) : null;
  return await storeRace(services, actor, { ...plan.value, classId: form.classId, host: actor.player }, formKey);
}

export async function storeRace(
  services: Services,
  actor: Actor,
  { title, rounds, limitMs, by, open, classId, host }: RacePlan & Pick<Race, "classId" | "host">,
  formKey: string | null = null,
): Promise<ActionResult<Race>> {
  const { races } = services.store;
  if (classId && (await races.ofClass(classId, services.clock())).length >= MOST_CLASS_RACES)
    return { problem: { code: "tooManyRaces", most: MOST_CLASS_RACES } };
  const allowed = spend(services, actor, "newRaces");
  if (allowed.problem) return allowed;
  const expiresAt = services.clock() + (classId ? CLASS_RACE_DAYS : RACE_DAYS) * DAY_MS;
  const value = await withFreeCode(RACE_CODE_LENGTH, async (code) => {
    const race = { code, title, host, classId, open, limitMs, by, rounds, version: 0, rematch: null, expiresAt };
    return await services.store.transaction(async () => {
      if (!(await races.create(race, formKey))) return formKey ? await races.madeWith(formKey) : undefined;
      if (classId) await races.addTeam(code, { id: randomToken(), classId }, services.clock());
      return race;
    });
  });
  return { value };
}
