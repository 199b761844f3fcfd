import type { RaceState } from "../../racing/heat.ts";
import type { Round } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { storeRace } from "./create-race.ts";
import { raceByCode } from "./find-race.ts";
import { joinRace } from "./join-race.ts";
import { readRound } from "./read-rounds.ts";

/** The first to ask makes the next race and is its host. Each racer who asks joins it, under the same name. */
export async function rematch(services: Services, actor: Actor, state: RaceState): Promise<ActionResult<string>> {
  const racer = state.racers.find(({ player }) => player === actor.player);
  const code = state.race.rematch ? { value: state.race.rematch } : await makeRematch(services, actor, state, !!racer);
  if (code.problem || !racer) return code;
  const next = await raceByCode(services, actor, code.value);
  if (next.problem) return next;
  // If that fails, the lobby offers its own form.
  await joinRace(services, actor, next.value, racer.name);
  return code;
}

async function makeRematch(
  services: Services,
  actor: Actor,
  { race, phase }: RaceState,
  isRacer: boolean,
): Promise<ActionResult<string>> {
  const { races } = services.store;
  if (race.host !== actor.player && (!isRacer || race.classId !== null)) return { problem: { code: "hostOnly" } };
  if (phase !== "finished") return { problem: { code: "roundUnderWay" } };
  const rounds: Round[] = [];
  for (const { board, name, fresh } of race.rounds) {
    const round = fresh ? await readRound(services, fresh) : { value: { board } };
    if (round.problem) return round;
    rounds.push({ ...round.value, name });
  }
  const made = await storeRace(services, actor, race, rounds);
  if (made.problem) return made;
  if (await races.setRematch(race.code, made.value.code)) return { value: made.value.code };
  // Someone else asked at the same moment. Nobody learns of the spare race, and it expires.
  return { value: (await races.find(race.code, services.clock()))?.rematch ?? made.value.code };
}
