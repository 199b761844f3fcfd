import type { Actor, Services } from "../services.ts";
import {
  hasUncoveredProgress,
  type Identity,
  identityOf,
  isStranger,
  loadPerson,
  replacementMark,
  signOut,
} from "./person.ts";
import { ensureCodes, issueNewCode } from "./personal-code.ts";

export async function makeCode(services: Services, { player }: Actor): Promise<void> {
  await services.store.transaction(async () => {
    await ensureCodes(services, [player]);
    await services.store.players.markCodeKnown(player, services.clock());
  });
}

/** Replaces the personal code, which signs out every browser. Returns the identity that keeps this one signed in. */
export async function replaceCode(
  services: Services,
  { player, generation }: Actor,
  browser?: string,
): Promise<Identity> {
  const replacedBy = browser ? replacementMark(services, { id: player, generation }, browser) : null;
  await issueNewCode(services, player, { knowsCode: true, replacedBy });
  return await identityOf(services, player);
}

/** Erases nothing. Someone who could not get their progress back is first offered a code, unless they `insist`. */
export async function leaveComputer(
  services: Services,
  actor: Actor,
  { insist }: { insist: boolean },
): Promise<{ kind: "left" | "offer-code" }> {
  const person = await loadPerson(services, actor);
  if (!insist && hasUncoveredProgress(person)) return { kind: "offer-code" };
  await signOut(services, person);
  return { kind: "left" };
}

/** "Not me" names the pupil, so that a stale page's button cannot sign out whoever has joined since. */
export async function disownName(services: Services, actor: Actor, pupil: string): Promise<{ kind: "left" | "stale" }> {
  const person = await loadPerson(services, actor);
  if (!person.seats.some((seat) => seat.pupil.id === pupil)) return { kind: "stale" };
  await signOut(services, person);
  return { kind: "left" };
}

/** A seat that is only held by name is not the player's to erase. It keeps its work. */
export async function erasePlayer(services: Services, actor: Actor): Promise<void> {
  const person = await loadPerson(services, actor);
  const { players, transaction } = services.store;
  if (await isStranger(services, person)) return;
  await transaction(async () => {
    await signOut(services, { ...person, knowsCode: false });
    await players.erase(person.id, services.clock());
  });
}
