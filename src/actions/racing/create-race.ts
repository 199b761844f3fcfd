import { RACE_CODE_LENGTH } from "../../classroom/codes.ts";
import { DAY_MS } from "../../play/clock.ts";
import { CLASS_RACE_DAYS, MOST_CLASS_RACES, RACE_DAYS, type Race } from "../../racing/race.ts";
import { withFreeCode } from "../free-code.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { readRoundList } from "./read-rounds.ts";

export type RaceSettings = Pick<Race, "limitMs" | "by" | "classId">;

/** The actor is the host. `key` is different each time the form is shown, so a form that is sent twice makes one race. */
export async function createRace(
  services: Services,
  actor: Actor,
  form: RaceSettings & { puzzles: string; key: string },
): Promise<ActionResult<Race>> {
  const rounds = await readRoundList(services, form.puzzles);
  if (rounds.problem) return rounds;
  const formKey = form.key ? services.signer.sign("race", JSON.stringify([actor.player, form])) : null;
  return await storeRace(services, actor, { ...form, host: actor.player, rounds: rounds.value }, formKey);
}

export async function storeRace(
  services: Services,
  actor: Actor,
  { limitMs, by, classId, host, rounds }: RaceSettings & Pick<Race, "host" | "rounds">,
  formKey: string | null = null,
): Promise<ActionResult<Race>> {
  const { races } = services.store;
  if (classId && (await races.ofClass(classId, services.clock())).length >= MOST_CLASS_RACES)
    return { problem: { code: "tooManyRaces", most: MOST_CLASS_RACES } };
  const allowed = spend(services, actor, "newRaces");
  if (allowed.problem) return allowed;
  const expiresAt = services.clock() + (classId ? CLASS_RACE_DAYS : RACE_DAYS) * DAY_MS;
  const value = await withFreeCode(RACE_CODE_LENGTH, async (code) => {
    const race = { code, host, classId, limitMs, by, rounds, version: 0, rematch: null, expiresAt };
    if (await races.create(race, formKey)) return race;
    return formKey ? await races.madeWith(formKey) : undefined;
  });
  return { value };
}
