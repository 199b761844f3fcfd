import { type Class, inRosterOrder, isPicking, type Pupil, playsAs, type Seat } from "../../classroom/class.ts";
import { readCode } from "../../classroom/codes.ts";
import { askWhich, isFree, type JoinQuestion, whoIsMeant } from "../../classroom/finding-pupils.ts";
import { nameKey } from "../../classroom/names.ts";
import { pupilOf } from "../../play/occasion.ts";
import type { PupilActivity } from "../../store/activity.ts";
import { atomically } from "../atomically.ts";
import { type Identity, isBlankPerson, loadPerson, type Person, signOut } from "../players/person.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { addPupils } from "./add-pupils.ts";
import { classByCode } from "./find-class.ts";
import { mergePupils } from "./merge-pupils.ts";
import { recordArrival } from "./record-activity.ts";

// A name never says who someone is. Typing or picking one gives the browser's player that seat, in that one class.

export interface JoinRequest {
  code: string;
  name: string;
  /** The id of the pupil who was picked from a list, if any. */
  pupil: string;
  /** The child has confirmed that the name is right, though it is not on the roster. */
  isNew: boolean;
  /** The child says that what is on this browser is theirs. */
  mine: boolean;
  /** Different each time the form is shown. */
  key: string;
}

export type Joining = { kind: "joined"; joined: Class; identity: Identity } | JoinQuestion;

export async function joinClass(
  services: Services,
  actor: Actor,
  request: JoinRequest,
): Promise<ActionResult<Joining>> {
  const found = await classByCode(services, actor, request.code);
  if (found.problem) return found;
  const person = await loadPerson(services, actor);
  const { store, clock } = services;
  return await atomically<Joining>(services, async () => {
    const joined = await store.classes.lock(found.value.id, clock());
    if (!joined) return { problem: { code: "noClass", text: found.value.code } };
    const present = inRosterOrder(await store.activity.ofClass(joined.id));
    const { value: wanted, problem } = whoIsMeant(joined, present, request, clock());
    if (problem) return { problem };
    if (wanted.kind === "which" || wanted.kind === "notListed") return { value: wanted };

    const name = wanted.kind === "seat" ? wanted.pupil.name : wanted.name;
    const isSeated = wanted.kind === "seat" && playsAs(wanted.pupil, person.id);
    // A player whose row has gone looks like nobody, but that row's card still signs in as them.
    const isNobody = isBlankPerson(person) && !(await store.players.find(person.id));
    const stays = isSeated || request.mine || isNobody;
    // A new player's id comes from the form, so that a form which is sent twice makes one player.
    const newId = services.signer.sign("join", `${person.id} ${request.key} ${joined.id} ${nameKey(name)}`);
    const identity = stays ? { id: person.id, generation: person.generation } : { id: newId, generation: 0 };

    const seated =
      wanted.kind === "seat"
        ? await takeSeat(services, joined, wanted.pupil, identity.id)
        : await addSeat(services, joined, present, { name, player: identity.id });
    if (seated.problem) return seated;
    const earlier = stays && !isSeated ? person.seats.find((seat) => seat.class.id === joined.id) : undefined;
    const kept = earlier && (await keepWork(services, person, earlier, seated.value));
    if (kept?.problem) return kept;
    if (!stays) await signOut(services, person);
    await recordArrival(services, { pupil: seated.value, class: joined });
    return { value: { kind: "joined", joined, identity } };
  });
}

/** The list to pick from, if this code is a class's and its teacher has the list on. */
export async function namesToPick(services: Services, actor: Actor, code: string): Promise<JoinQuestion | undefined> {
  const found = readCode(code) && (await classByCode(services, actor, code)).value;
  if (!found || !isPicking(found, services.clock())) return undefined;
  const present = inRosterOrder(await services.store.activity.ofClass(found.id));
  return present.length > 0 ? askWhich(found, present, services.clock()) : undefined;
}

async function takeSeat(
  services: Services,
  joined: Class,
  pupil: PupilActivity,
  player: string,
): Promise<ActionResult<Pupil>> {
  if (!playsAs(pupil, player) && !isFree(pupil, joined, services.clock()))
    return { problem: { code: "nameTaken", name: pupil.name } };
  await services.store.pupils.setHolder(pupil.id, { holder: player === pupil.player ? null : player, open: false });
  return { value: pupil };
}

/** A seat that a child makes is their own, so its card has their own personal code. */
async function addSeat(
  services: Services,
  joined: Class,
  present: readonly Pupil[],
  pupil: Pick<Pupil, "name" | "player">,
): Promise<ActionResult<Pupil>> {
  if (joined.locked) return { problem: { code: "isLocked" } };
  const added = await addPupils(services, joined.id, present, [
    { ...pupil, number: null, open: false, position: null },
  ]);
  return added.problem ? added : { value: added.value[0] };
}

/**
 * A child who is in the class already has joined under another name, and says that both are theirs. A name proves
 * nothing, so the work moves only from a row that they made themselves, and only to a row that has none to lose.
 */
async function keepWork(services: Services, person: Person, earlier: Seat, pupil: Pupil): Promise<ActionResult<void>> {
  const { player, position, name } = earlier.pupil;
  const hasWork = (await services.store.games.ofPlayer(pupil.player)).some((game) => pupilOf(game) === pupil.id);
  if (player !== person.id || position !== null || hasWork) return { problem: { code: "alreadySeated", name } };
  return { value: await mergePupils(services, earlier.class.id, earlier.pupil, pupil) };
}
