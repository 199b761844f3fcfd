import type { Class } from "../../classroom/class.ts";
import { readCode } from "../../classroom/codes.ts";
import type { RaceState } from "../../racing/heat.ts";
import type { ClassRace, Race } from "../../racing/race.ts";
import type { NewestRace } from "../../store/races.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { raceByCode } from "./find-race.ts";

export async function classRaces({ store, clock }: Services, { id }: Class): Promise<ClassRace[]> {
  return (await store.races.ofClass(id, clock())).map((race) => ({ ...race, isGuest: race.classId !== id }));
}

export async function newestClassRace(services: Services, { id }: Class): Promise<RaceState | undefined> {
  const [race] = await services.store.races.ofClass(id, services.clock(), 1);
  return race && (await services.store.races.state(race.code, services.clock(), { exact: true }));
}

/** For the polls of pupils' class pages. It may be a moment old. */
export async function newestRaceLately({ store, clock }: Services, typed: string): Promise<NewestRace | undefined> {
  const code = readCode(typed);
  return code ? await store.races.newestLately(code, clock()) : undefined;
}

/** Makes the teacher the host, on whatever computer they now are. */
export async function hostClassRace(
  services: Services,
  actor: Actor,
  taught: Class,
  code: string,
): Promise<ActionResult<Race>> {
  const { value: state, problem } = await raceByCode(services, actor, code);
  if (problem) return { problem };
  if (state.race.classId !== taught.id) return { problem: { code: "hostOnly" } };
  await services.store.races.change(state.race.code, { host: actor.player });
  return { value: state.race };
}
