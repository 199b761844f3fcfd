import { playsAs } from "../../classroom/class.ts";
import type { RaceState } from "../../racing/heat.ts";
import type { Round } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { changeRace } from "./change-race.ts";
import { storeRace } from "./create-race.ts";
import { joinRace } from "./join-race.ts";
import { readRound } from "./read-rounds.ts";
import { addTeam } from "./teams.ts";

/**
 * The first to ask makes the next race, with the same host, title and classes. Each racer who asks joins it, under the
 * same name.
 */
export async function rematch(services: Services, actor: Actor, state: RaceState): Promise<ActionResult<string>> {
  const racer = state.racers.find((racer) => playsAs(racer, actor.player));
  // Dealing needs the solver, so it is done before the transaction.
  const rounds: ActionResult<Round[]> = state.race.rematch
    ? { value: [] }
    : await dealAgain(services, actor, state, !!racer);
  if (rounds.problem) return rounds;
  return await changeRace<string>(services, state.race.code, async ({ race, teams, now }) => {
    let code = race.rematch;
    if (!code) {
      const next = await storeRace(services, actor, { ...race, rounds: rounds.value });
      if (next.problem) return next;
      code = next.value.code;
      // The guests enter a millisecond apart, which keeps their order. One with no room for another race is left out.
      for (const { classId, number } of teams)
        if (classId !== race.classId) await addTeam(services, code, classId, now + number);
      await services.store.races.change(race.code, { rematch: code });
    }
    // If the racer cannot join, the lobby offers its own form.
    if (racer) await joinRace(services, actor, code, racer);
    return { value: code };
  });
}

async function dealAgain(
  services: Services,
  actor: Actor,
  { race, phase }: RaceState,
  isRacer: boolean,
): Promise<ActionResult<Round[]>> {
  if (race.host !== actor.player && (!isRacer || race.classId !== null)) return { problem: { code: "hostOnly" } };
  if (phase !== "finished") return { problem: { code: "roundUnderWay" } };
  const rounds: Round[] = [];
  for (const { board, name, fresh } of race.rounds) {
    const round = fresh ? await readRound(services, fresh) : { value: { board } };
    if (round.problem) return round;
    rounds.push({ ...round.value, name });
  }
  return { value: rounds };
}
