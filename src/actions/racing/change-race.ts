import { endOf, isUnderWay, type RaceState } from "../../racing/heat.ts";
import type { Round } from "../../racing/race.ts";
import { atomically } from "../atomically.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** Makes a change as one transaction, during which nobody else changes the race. `work` gets its latest state. */
export function changeRace<T>(
  services: Services,
  code: string,
  work: (state: RaceState) => Promise<ActionResult<T>>,
): Promise<ActionResult<T>> {
  const { store, clock } = services;
  return atomically<T>(services, async () => {
    const state = await store.races.lock(code, clock());
    return state ? await work(state) : { problem: { code: "noRace", text: code } };
  });
}

/** Notes that the round is over, if it is, so that a latecomer or extra time cannot open it again. Gives the rounds. */
export async function sealRound({ store }: Services, { race, heat, phase }: RaceState): Promise<Round[]> {
  if (!heat || isUnderWay(phase) || race.rounds[heat.round].endedAt !== undefined) return race.rounds;
  const rounds = race.rounds.with(heat.round, { ...race.rounds[heat.round], endedAt: endOf(heat) });
  await store.races.change(race.code, { rounds });
  return rounds;
}
