import { COUNTDOWN_MS, type RaceState, roundsOver } from "../../racing/heat.ts";
import { currentRound, type Round } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { changeRace, sealRound } from "./change-race.ts";

/** A request names its round, so that one sent twice or from an old page cannot start or end a different round. */
export type HostRequest =
  | { kind: "start" | "end"; round?: number }
  | { kind: "remove" | "letBackIn"; racer: string }
  | { kind: "extra"; racer: string; ms: number };

export function runRace(
  services: Services,
  actor: Actor,
  code: string,
  request: HostRequest,
): Promise<ActionResult<true>> {
  const { races } = services.store;
  return changeRace(services, code, async (state) => {
    const { race, racers, phase, now } = state;
    const { problem } = forHost(state, actor);
    if (problem) return { problem };
    const current = currentRound(race);
    const isBetweenRounds = phase === "lobby" || phase === "results";
    const starts = request.kind === "start" && isBetweenRounds && (request.round ?? current + 1) === current + 1;
    const ends = request.kind === "end" && phase === "running" && (request.round ?? current) === current;
    if (starts && racers.length === 0) return { problem: { code: "noRacers" } };

    const rounds = await sealRound(services, state);
    const changeRound = (round: number, change: Partial<Round>) =>
      races.change(code, { rounds: rounds.with(round, { ...rounds[round], ...change }) });
    if (starts) await changeRound(current + 1, { startsAt: now + COUNTDOWN_MS });
    if (ends) await changeRound(current, { endedAt: now });
    const racer = "racer" in request && racers.find(({ id }) => id === request.racer);
    if (racer && request.kind === "extra") await races.changeRacer(code, racer.id, { extraMs: request.ms });
    if (racer && request.kind === "letBackIn") await races.changeRacer(code, racer.id, { open: racer.pupil === null });
    if (racer && request.kind === "remove") {
      // The rounds that a racer has played stand, so that nobody else's place in them changes.
      const removedFrom = roundsOver(state);
      const hasPlayed = racer.joinedAt <= (rounds[removedFrom - 1]?.endedAt ?? Number.NEGATIVE_INFINITY);
      await (hasPlayed ? races.changeRacer(code, racer.id, { removedFrom }) : races.deleteRacer(code, racer.id));
    }
    return { value: true };
  });
}

/** Only the host may run a race, or see the page from which it is run. */
export function forHost(state: RaceState, actor: Actor): ActionResult<RaceState> {
  return state.race.host === actor.player ? { value: state } : { problem: { code: "hostOnly" } };
}
