import { DAY_MS } from "../../play/clock.ts";
import {
  CLASS_RACE_DAYS,
  MOST_CLASS_RACES,
  RACE_CODE_LENGTH,
  RACE_DAYS,
  type Race,
  type Round,
} from "../../racing/race.ts";
import { withFreeCode } from "../free-code.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { readRoundList } from "./read-rounds.ts";

export type RaceSettings = Pick<Race, "limitMs" | "by" | "classId">;

export async function createRace(
  services: Services,
  actor: Actor,
  { puzzles, ...settings }: RaceSettings & { puzzles: string },
): Promise<ActionResult<Race>> {
  const rounds = await readRoundList(services, puzzles);
  return rounds.problem ? rounds : await storeRace(services, actor, settings, rounds.value);
}

/** The actor is its host. */
export async function storeRace(
  services: Services,
  actor: Actor,
  { limitMs, by, classId }: RaceSettings,
  rounds: Round[],
): Promise<ActionResult<Race>> {
  if (classId && (await services.store.races.ofClass(classId, services.clock())).length >= MOST_CLASS_RACES)
    return { problem: { code: "tooManyRaces", most: MOST_CLASS_RACES } };
  const allowed = spend(services, actor, "newRaces");
  if (allowed.problem) return allowed;
  const expiresAt = services.clock() + (classId ? CLASS_RACE_DAYS : RACE_DAYS) * DAY_MS;
  return await withFreeCode(RACE_CODE_LENGTH, async (code) => {
    const race = { code, host: actor.player, classId, limitMs, by, rounds, version: 0, rematch: null, expiresAt };
    return (await services.store.races.create(race)) ? { value: race } : undefined;
  });
}
