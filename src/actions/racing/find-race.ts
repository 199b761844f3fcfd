import { excerpt } from "../../board/problem.ts";
import { playsAs } from "../../classroom/class.ts";
import { readCode } from "../../classroom/codes.ts";
import { type Heat, heatOf, type RaceState, stateOf } from "../../racing/heat.ts";
import { currentRound, RACE_CODE_LENGTH, type Race } from "../../racing/race.ts";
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
  const race = code ? await services.store.races[recent ? "recent" : "find"](code, services.clock()) : undefined;
  const state = race && (await raceState(services, race));
  // The host and the racers skip the guess limit, so that one pupil's wrong codes cannot stop a school's polls.
  if (state && (state.race.host === actor.player || state.racers.some((racer) => playsAs(racer, actor.player))))
    return { value: state };
  const guess = spend(services, actor, "wrongCodes", { cost: state ? 0 : 1 });
  if (guess.problem) return guess;
  return state ? { value: state } : { problem: { code: "noRace", text: excerpt(typed.trim()) } };
}

export async function raceState({ store, clock }: Services, race: Race): Promise<RaceState> {
  const { racers, runs } = await store.races.field(race, currentRound(race), clock());
  return stateOf(race, racers, runs, clock());
}

/** Undefined until that round is started. */
export async function findHeat({ store, clock }: Services, race: Race, round: number): Promise<Heat | undefined> {
  if (race.rounds[round]?.startsAt === undefined) return undefined;
  const { racers, runs } = await store.races.field(race, round, clock());
  return heatOf(race, round, racers, runs);
}
