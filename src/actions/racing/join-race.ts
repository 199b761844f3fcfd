import { playsAs } from "../../classroom/class.ts";
import { readName, withName } from "../../classroom/names.ts";
import { MOST_RACERS, type Race, type Racer } from "../../racing/race.ts";
import { mySeats } from "../classroom/find-class.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { changeRace, sealRound } from "./change-race.ts";

/** In a class's race a pupil has their own name, whatever was typed. Joining twice changes nothing. */
export function joinRace(services: Services, actor: Actor, code: string, typed: string): Promise<ActionResult<Racer>> {
  return changeRace(services, code, async (state) => {
    const { race, everyone, phase, now } = state;
    const already = everyone.find((racer) => playsAs(racer, actor.player));
    if (already) return already.removedFrom === null ? { value: already } : { problem: { code: "racerRemoved" } };
    if (phase === "finished") return { problem: { code: "raceOver" } };
    const { value: named, problem } = await nameIn(services, actor, race, typed);
    if (problem) return { problem };
    const namesake = withName(everyone, named.name);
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
  { classId }: Race,
  typed: string,
): Promise<ActionResult<Pick<Racer, "name" | "pupil" | "player" | "holder">>> {
  if (classId === null) {
    const name = readName(typed);
    return name.problem ? name : { value: { name: name.value, pupil: null, player: actor.player, holder: null } };
  }
  const seat = (await mySeats(services, actor)).find((each) => each.class.id === classId);
  if (!seat) return { problem: { code: "classOnly" } };
  const { id, name, player, holder } = seat.pupil;
  return { value: { name, pupil: id, player, holder } };
}
