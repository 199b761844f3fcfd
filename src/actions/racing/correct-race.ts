import type { RaceState } from "../../racing/heat.ts";
import type { Race } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { changeRace } from "./change-race.ts";
import { type PlanRequest, readPlan } from "./read-plan.ts";
import { forHost } from "./run-race.ts";

/** Only the host may correct a race, and only until its first round is started. */
export function forCorrecting(state: RaceState, actor: Actor): ActionResult<RaceState> {
  const hosted = forHost(state, actor);
  return hosted.problem || state.phase === "lobby" ? hosted : { problem: { code: "raceStarted" } };
}

/** Those who have joined stay in the race. */
export async function correctRace(
  services: Services,
  actor: Actor,
  code: string,
  request: PlanRequest,
): Promise<ActionResult<Race>> {
  // Reading the rounds needs the solver, so it is done before the transaction.
  const plan = await readPlan(services, request);
  if (plan.problem) return plan;
  return await changeRace<Race>(services, code, async (state) => {
    const { problem } = forCorrecting(state, actor);
    if (problem) return { problem };
    await services.store.races.correct(code, plan.value);
    return { value: { ...state.race, ...plan.value } };
  });
}
