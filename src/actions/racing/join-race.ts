import { playsAs } from "../../classroom/class.ts";
import { readName, withName } from "../../classroom/names.ts";
import type { RaceState } from "../../racing/heat.ts";
import { MOST_RACERS, type Racer } from "../../racing/race.ts";
import { seatsIn } from "../../racing/teams.ts";
import { mySeats } from "../classroom/find-class.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { changeRace, sealRound } from "./change-race.ts";

export interface RacerRequest {
  name: string;
  /** For someone who is a pupil in two of the race's classes: which of them to race as. */
  pupil?: string | null;
}

/** In a class's race a pupil has their own name, whatever was typed. Joining twice changes nothing. */
export function joinRace(
  services: Services,
  actor: Actor,
  code: string,
  request: RacerRequest,
): Promise<ActionResult<Racer>> {
  return changeRace(services, code, async (state) => {
    const { race, everyone, phase, now } = state;
    const already = everyone.find((racer) => playsAs(racer, actor.player));
    if (already) return already.removedFrom === null ? { value: already } : { problem: { code: "racerRemoved" } };
    if (phase === "finished") return { problem: { code: "raceOver" } };
    const { value: named, problem } = await nameIn(services, actor, state, request);
    if (problem) return { problem };
    // A class keeps its own names apart, and pupils of two classes may share one.
    const namesake =
      race.classId === null ? withName(everyone, named.name) : everyone.find(({ pupil }) => pupil === named.pupil);
    if (namesake?.open && namesake.removedFrom === null) {
      await services.store.races.handOver(code, namesake, actor.player);
      return { value: namesake };
    }
    if (namesake) return { problem: { code: "racerNameTaken", name: named.name } };
    if (everyone.length >= MOST_RACERS) return { problem: { code: "raceFull", most: MOST_RACERS } };

    await sealRound(services, state);
    const racer = { ...named, id: randomToken(), extraMs: 0, joinedAt: now, removedFrom: null, open: false };
    await services.store.races.addRacer(code, racer);
    return { value: racer };
  });
}

async function nameIn(
  services: Services,
  actor: Actor,
  { race, teams }: RaceState,
  request: RacerRequest,
): Promise<ActionResult<Pick<Racer, "name" | "pupil" | "player" | "holder">>> {
  if (race.classId === null) {
    const name = readName(request.name);
    return name.problem ? name : { value: { name: name.value, pupil: null, player: actor.player, holder: null } };
  }
  const seats = seatsIn(teams, await mySeats(services, actor));
  const seat = seats.find(({ pupil }) => pupil.id === request.pupil) ?? seats.at(0);
  if (!seat) return { problem: { code: "classOnly" } };
  const { id, name, player, holder } = seat.pupil;
  return { value: { name, pupil: id, player, holder } };
}
