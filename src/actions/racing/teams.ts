import type { Class } from "../../classroom/class.ts";
import type { RaceState } from "../../racing/heat.ts";
import { MOST_CLASS_RACES, MOST_TEAMS, type Race, type Team } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { changeRace } from "./change-race.ts";
import { raceByCode } from "./find-race.ts";
import { forHost } from "./run-race.ts";

// Both teachers agree before a class is in another's race: the host opens the race, and the guest types its code.

/** Entering twice changes nothing. */
export async function enterClass(
  services: Services,
  actor: Actor,
  taught: Class,
  typed: string,
): Promise<ActionResult<Race>> {
  const found = await raceByCode(services, actor, typed);
  if (found.problem) return found;
  return await changeRace<Race>(services, found.value.race.code, async ({ race, teams, phase, now }) => {
    if (teams.some(({ classId }) => classId === taught.id)) return { value: race };
    if (phase === "finished") return { problem: { code: "raceOver" } };
    if (race.classId === null) return { problem: { code: "notForClasses" } };
    if (!race.open) return { problem: { code: "raceClosed" } };
    if (teams.length >= MOST_TEAMS) return { problem: { code: "tooManyTeams", most: MOST_TEAMS } };
    const { problem } = await addTeam(services, race.code, taught.id, now);
    return problem ? { problem } : { value: race };
  });
}

export async function addTeam(
  { store }: Services,
  code: string,
  classId: string,
  at: number,
): Promise<ActionResult<true>> {
  if ((await store.races.ofClass(classId, at)).length >= MOST_CLASS_RACES)
    return { problem: { code: "tooManyRaces", most: MOST_CLASS_RACES } };
  await store.races.addTeam(code, { id: randomToken(), classId }, at);
  return { value: true };
}

/** A teacher takes their own class out of another's race. */
export function withdrawClass(services: Services, taught: Class, code: string): Promise<ActionResult<true>> {
  return changeRace(services, code, (state) => takeOut(services, state, ({ classId }) => classId === taught.id));
}

/** The host takes another's class out. */
export function removeTeam(services: Services, actor: Actor, code: string, team: string): Promise<ActionResult<true>> {
  return changeRace(services, code, async (state) => {
    const { problem } = forHost(state, actor);
    return problem ? { problem } : await takeOut(services, state, ({ id }) => id === team);
  });
}

/** After the start a class stays, so that nobody else's place changes. */
async function takeOut(
  { store }: Services,
  { race, teams, phase }: RaceState,
  isMeant: (team: Team) => boolean,
): Promise<ActionResult<true>> {
  const guest = teams.find((team) => isMeant(team) && team.classId !== race.classId);
  if (guest && phase !== "lobby") return { problem: { code: "raceStarted" } };
  if (guest) await store.races.deleteTeam(race.code, guest);
  return { value: true };
}
