import type { Class } from "../../classroom/class.ts";
import { nameKey, readName, withName } from "../../classroom/names.ts";
import type { StoredPupil } from "../../store/pupils.ts";
import {
  type Identity,
  identityOf,
  isBlankPerson,
  loadPerson,
  type Person,
  shareAClass,
  signOut,
} from "../players/person.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { addPupils } from "./add-pupils.ts";
import { classByCode } from "./find-class.ts";
import { recordArrival } from "./record-activity.ts";

export interface JoinRequest {
  code: string;
  name: string;
  /** The pupil says that what is on this browser is theirs. */
  mine: boolean;
  /** Different each time the form is shown. */
  key: string;
}

/** Gives the class, and who the browser now is. */
export async function joinClass(
  services: Services,
  actor: Actor,
  request: JoinRequest,
): Promise<ActionResult<{ joined: Class; identity: Identity }>> {
  const { value: joined, problem } = await classByCode(services, actor, request.code);
  if (problem) return { problem };
  const name = readName(request.name);
  if (name.problem) return name;

  const person = await loadPerson(services, actor);
  return await services.store.transaction(async () => {
    const current = await services.store.classes.lock(joined.id, services.clock());
    if (!current) return { problem: { code: "noClass", text: joined.code } };
    const same = isSamePerson(person, joined, name.value, request.mine);
    const taken = await takeName(services, current, {
      name: name.value,
      actor: person.id,
      player: same || isBlankPerson(person) ? person.id : randomToken(),
      // If this form was sent before and merged two players, the cookie is signed out. Its old id gives the same key.
      joinKey: services.signer.sign("join", `${actor.signedOutAs ?? person.id} ${request.key}`),
    });
    if (taken.problem) return taken;

    const pupil = taken.value;
    let { player } = pupil;
    if (player !== person.id) {
      if (same && !(await shareAClass(services, person, player))) player = await merge(services, person, player);
      else await signOut(services, person);
    }
    await recordArrival(services, { pupil, class: joined });
    return { value: { joined, identity: await identityOf(services, player) } };
  });
}

/** A matching name shows that this is the same person, unless it is a seat number, which other classes use too. */
function isSamePerson({ seats }: Person, joined: Class, name: string, mine: boolean): boolean {
  if (seats.some((seat) => seat.class.id === joined.id)) return false;
  const key = nameKey(name);
  return mine || (!/^\d+[号號]?$/.test(key) && seats.some(({ pupil }) => nameKey(pupil.name) === key));
}

/** `player` is whom a new name is given to. A released name keeps the player that it has. */
async function takeName(
  services: Services,
  joined: Class,
  { name, actor, player, joinKey }: Record<"name" | "actor" | "player" | "joinKey", string>,
): Promise<ActionResult<StoredPupil>> {
  const { pupils } = services.store;
  const present = await pupils.ofClass(joined.id);
  const pupil = withName(present, name);
  if (!pupil) {
    if (joined.locked) return { problem: { code: "isLocked" } };
    const added = await addPupils(services, joined.id, present, [
      { name, player, joinKey, released: false, position: null },
    ]);
    return added.problem ? added : { value: added.value[0] };
  }
  const isTheirs = pupil.released
    ? await pupils.claim(pupil.id, joinKey)
    : pupil.player === actor || pupil.joinKey === joinKey;
  return isTheirs ? { value: pupil } : { problem: { code: "nameTaken", name } };
}

/** Merges two players and returns the one who remains. `person` remains if they know their personal code. */
async function merge({ store, clock }: Services, person: Person, other: string): Promise<string> {
  const [from, into] = person.knowsCode ? [other, person.id] : [person.id, other];
  await store.players.merge(from, into, clock());
  return into;
}
