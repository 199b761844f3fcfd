import { excerpt } from "../../board/problem.ts";
import type { Card } from "../../classroom/class.ts";
import { PERSONAL_CODE_LENGTH, readCode } from "../../classroom/codes.ts";
import type { PlayerRecord } from "../../store/players.ts";
import { atomically } from "../atomically.ts";
import { mergePupils } from "../classroom/merge-pupils.ts";
import { recordArrival } from "../classroom/record-activity.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { hasUncoveredProgress, type Identity, loadPerson, type Person, signOut } from "./person.ts";
import { codeHash } from "./personal-code.ts";

export type SignIn =
  /** `leftBehind` is set if the player said that a seat was theirs, and it could not go with them. */
  | { kind: "signed-in"; identity: Identity; leftBehind: boolean }
  /** This browser has progress that no code covers. Nothing is done until the player says whether it is theirs. */
  | { kind: "ask"; here: Person };

/** Makes this browser the player whose code was typed. `add` is their answer about the progress already on it. */
export async function signInWithCode(
  services: Services,
  actor: Actor,
  { code, add }: { code: string; add?: boolean },
): Promise<ActionResult<SignIn>> {
  const { store, clock } = services;
  const { value: owner, problem } = await findOwner(services, actor, code);
  if (problem) return { problem };
  return await atomically<SignIn>(services, async () => {
    let leftBehind = false;
    if (owner.id !== actor.player) {
      const here = apartFrom(owner.id, await loadPerson(services, actor));
      const mayAdd = hasUncoveredProgress(here) && !(await areClassmates(services, here, owner.id));
      if (mayAdd && add === undefined) return { value: { kind: "ask", here } };
      if (mayAdd && add) leftBehind = await addProgress(services, here, owner.id);
      else await signOut(services, here);
    }
    await store.players.markCodeKnown(owner.id, clock());
    for (const seat of await store.pupils.seats("player", owner.id, clock())) {
      // The card takes the seat back from whoever held it by name.
      if (seat.pupil.player === owner.id) await store.pupils.setHolder(seat.pupil.id, { holder: null, open: false });
      await recordArrival(services, seat);
    }
    return { value: { kind: "signed-in", identity: owner, leftBehind } };
  });
}

/** What a person has, leaving out the owner's seats that they hold by name, since the code brings those anyway. */
function apartFrom(owner: string, person: Person): Person {
  return {
    ...person,
    games: person.games.filter(({ player }) => player !== owner),
    seats: person.seats.filter(({ pupil }) => pupil.player !== owner),
  };
}

/** Whether each has a row in one class that cannot simply be a second row of the same child. */
async function areClassmates({ store, clock }: Services, here: Person, owner: string): Promise<boolean> {
  const ownersSeats = await store.pupils.seats("player", owner, clock());
  return here.seats.some(({ pupil, class: inClass }) => {
    const other = ownersSeats.find((seat) => seat.class.id === inClass.id && seat.pupil.id !== pupil.id)?.pupil;
    return other && pupil.player === here.id && (pupil.position !== null || other.player !== owner);
  });
}

/**
 * Adds everything that a person has to the owner of a code. A player has one seat in a class, so two rows there become
 * one, if the person made theirs. A row that they only hold by name stays as it is. Gives whether one did.
 */
async function addProgress(services: Services, here: Person, owner: string): Promise<boolean> {
  const { pupils, players, classes } = services.store;
  const ownersSeats = await pupils.seats("player", owner, services.clock());
  let leftBehind = false;
  for (const { pupil, class: inClass } of here.seats) {
    const other = ownersSeats.find((seat) => seat.class.id === inClass.id)?.pupil;
    const isOwn = pupil.player === here.id;
    if (!other || other.id === pupil.id) {
      if (!isOwn) await pupils.setHolder(pupil.id, { holder: owner, open: false });
    } else if (isOwn) {
      await classes.change(inClass.id, {});
      await mergePupils(services, inClass.id, pupil, other);
    } else {
      leftBehind = true;
      await signOut(services, { ...here, seats: [{ pupil, class: inClass }] });
    }
  }
  await players.merge(here.id, owner, services.clock());
  return leftBehind;
}

/** Whose card a code is. Opening a QR code's link only asks this, and changes nothing. */
export async function describeCard(services: Services, actor: Actor, code: string): Promise<ActionResult<Card>> {
  const { value: owner, problem } = await findOwner(services, actor, code);
  return problem ? { problem } : { value: await cardOf(services, owner.id) };
}

export async function cardOf({ store, clock }: Services, player: string): Promise<Card> {
  const all = (await store.pupils.seats("player", player, 0)).filter(({ pupil }) => pupil.player === player);
  const seats = all.filter((seat) => seat.class.expiresAt > clock());
  if (seats.length > 0) return { seats };
  return { seats, lost: all.length > 0 ? "classEnded" : ((await store.players.find(player))?.lostSeat ?? undefined) };
}

/** If neighbours have used up the address's wrong tries, a browser with tries of its own left is still let in. */
async function findOwner(services: Services, actor: Actor, typed: string): Promise<ActionResult<PlayerRecord>> {
  const code = readCode(typed, PERSONAL_CODE_LENGTH);
  const owner = code ? await services.store.players.findByCode(codeHash(services, code)) : undefined;
  const cost = owner ? 0 : 1;
  const shared = spend(services, actor, "wrongPersonalCodes", { cost });
  const guess =
    shared.problem && actor.returning
      ? spend(services, actor, "wrongPersonalCodes", { cost, against: ["player"] })
      : shared;
  if (guess.problem) return guess;
  return owner ? { value: owner } : { problem: shared.problem ?? { code: "noPlayerCode", text: excerpt(typed) } };
}
