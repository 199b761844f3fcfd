import { COUNTDOWN_MS, endOf, isUnderWay, type RaceState } from "../../racing/heat.ts";
import { currentRound, type Round } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";

/** A round is named, so that a request which is sent twice or from an old page starts or ends no other. */
export type HostRequest =
  | { kind: "start" | "end"; round?: number }
  | { kind: "remove"; racer: string }
  | { kind: "extra"; racer: string; ms: number };

export async function runRace(
  services: Services,
  actor: Actor,
  state: RaceState,
  request: HostRequest,
): Promise<ActionResult<true>> {
  const { races } = services.store;
  const { race, racers, phase, now } = state;
  if (race.host !== actor.player) return { problem: { code: "hostOnly" } };
  const current = currentRound(race);
  const rounds = await sealRound(services, state);
  const write = (round: number, change: Partial<Round>) =>
    races.setRounds({ ...race, rounds }, rounds.with(round, { ...rounds[round], ...change }));

  if (request.kind === "remove") await races.removeRacer(race.code, request.racer);
  else if (request.kind === "extra") await races.setExtraTime(race.code, request.racer, request.ms);
  else if (request.kind === "end") {
    if (phase === "running" && (request.round ?? current) === current) await write(current, { endedAt: now });
  } else if ((phase === "lobby" || phase === "results") && (request.round ?? current + 1) === current + 1) {
    if (racers.length === 0) return { problem: { code: "noRacers" } };
    await write(current + 1, { startsAt: now + COUNTDOWN_MS });
  }
  return { value: true };
}

/** Notes that the round is over, if it is, so that a latecomer or extra time cannot open it again. Gives the rounds. */
export async function sealRound({ store }: Services, { race, heat, phase }: RaceState): Promise<Round[]> {
  if (!heat || isUnderWay(phase) || race.rounds[heat.round].endedAt !== undefined) return race.rounds;
  const rounds = race.rounds.with(heat.round, { ...race.rounds[heat.round], endedAt: endOf(heat) });
  await store.races.setRounds(race, rounds);
  return rounds;
}
