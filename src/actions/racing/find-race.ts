import { excerpt } from "../../board/problem.ts";
import { playsAs } from "../../classroom/class.ts";
import { RACE_CODE_LENGTH, readCode } from "../../classroom/codes.ts";
import { type Heat, heatOf, type RaceState } from "../../racing/heat.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";

/** `recent` allows a reading that is a moment old, as polls do. */
export async function raceByCode(
  services: Services,
  actor: Actor,
  typed: string,
  { recent = false }: { recent?: boolean } = {},
): Promise<ActionResult<RaceState>> {
  const code = readCode(typed, RACE_CODE_LENGTH);
  const state = code ? await services.store.races.state(code, services.clock(), { exact: !recent }) : undefined;
  // The host and the racers skip the guess limit, so that one pupil's wrong codes cannot stop a school's polls.
  if (state && (state.race.host === actor.player || state.racers.some((racer) => playsAs(racer, actor.player))))
    return { value: state };
  const guess = spend(services, actor, "wrongCodes", { cost: state ? 0 : 1 });
  if (guess.problem) return guess;
  return state ? { value: state } : { problem: { code: "noRace", text: excerpt(typed.trim()) } };
}

/** A round with its games. Undefined until that round is started. */
export async function findHeat(
  { store }: Services,
  { race, everyone, heat }: RaceState,
  round: number,
): Promise<Heat | undefined> {
  if (heat?.round === round) return heat;
  if (race.rounds[round]?.startsAt === undefined) return undefined;
  return heatOf(race, round, everyone, await store.races.runs(race.code, round));
}
