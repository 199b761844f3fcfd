import { readName } from "../../classroom/names.ts";
import type { RaceState } from "../../racing/heat.ts";
import { MOST_RACERS, type Race, type Racer } from "../../racing/race.ts";
import { addMembers } from "../add-members.ts";
import { mySeats } from "../classroom/find-class.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { sealRound } from "./run-race.ts";

/** In a class's race a pupil has their own name, whatever was typed. Joining twice changes nothing. */
export async function joinRace(
  services: Services,
  actor: Actor,
  state: RaceState,
  typed: string,
): Promise<ActionResult<Racer>> {
  const { races } = services.store;
  const { code } = state.race;
  const own = (racers: readonly Racer[]) => racers.find(({ player }) => player === actor.player);
  const already = own(state.racers);
  if (already) return { value: already };
  if (state.phase === "finished") return { problem: { code: "raceOver" } };
  const named = await nameIn(services, actor, state.race, typed);
  if (named.problem) return named;

  await sealRound(services, state);
  const all = await addMembers<Racer>(
    services,
    { places: MOST_RACERS, members: () => races.racers(code), add: (added) => races.addRacers(code, added) },
    [{ ...named.value, player: actor.player, extraMs: 0, joinedAt: services.clock() }],
  );
  if (!all) return { problem: { code: "raceFull", most: MOST_RACERS } };
  const racer = own(all);
  return racer ? { value: racer } : { problem: { code: "racerNameTaken", name: named.value.name } };
}

async function nameIn(
  services: Services,
  actor: Actor,
  { classId }: Race,
  typed: string,
): Promise<ActionResult<Pick<Racer, "name" | "pupil">>> {
  if (classId === null) {
    const name = readName(typed);
    return name.problem ? name : { value: { name: name.value, pupil: null } };
  }
  const seat = (await mySeats(services, actor)).find((each) => each.class.id === classId);
  return seat ? { value: { name: seat.pupil.name, pupil: seat.pupil.id } } : { problem: { code: "classOnly" } };
}
