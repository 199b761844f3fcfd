import { playsAs } from "../../classroom/class.ts";
import type { RaceState } from "../../racing/heat.ts";
import type { Round } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { changeRace } from "./change-race.ts";
import { storeRace } from "./create-race.ts";
import { joinRace } from "./join-race.ts";
import { readRound } from "./read-rounds.ts";

/** The first to ask makes the next race, which has the same host. Each racer who asks joins it, under the same name. */
export async function rematch(services: Services, actor: Actor, state: RaceState): Promise<ActionResult<string>> {
  const racer = state.racers.find((racer) => playsAs(racer, actor.player));
  // Dealing needs the solver, so it is done before the transaction.
  const rounds: ActionResult<Round[]> = state.race.rematch
    ? { value: [] }
    : await dealAgain(services, actor, state, !!racer);
  if (rounds.problem) return rounds;
  return await changeRace<string>(services, state.race.code, async ({ race }) => {
    let code = race.rematch;
    if (!code) {
      const next = await storeRace(services, actor, { ...race, rounds: rounds.value });
      if (next.problem) return next;
      code = next.value.code;
      await services.store.races.change(race.code, { rematch: code });
    }
    // If the racer cannot join, the lobby offers its own form.
    if (racer) await joinRace(services, actor, code, racer.name);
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
