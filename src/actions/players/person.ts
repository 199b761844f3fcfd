import type { Seat } from "../../classroom/class.ts";
import type { GameSummary } from "../../play/summary.ts";
import { mySeats } from "../classroom/find-class.ts";
import type { Actor, Services } from "../services.ts";

/** What a browser's cookie holds: the player's id, and how many times their code had been replaced at sign-in. */
export interface Identity {
  id: string;
  generation: number;
}

/** Everything that belongs to a player. */
export interface Person extends Identity {
  knowsCode: boolean;
  games: GameSummary[];
  seats: Seat[];
}

export async function loadPerson(services: Services, actor: Actor): Promise<Person> {
  const { players, games } = services.store;
  const blank = { id: actor.player, generation: 0, knowsCode: false };
  if (!actor.returning) return { ...blank, games: [], seats: [] };
  const [record, played, seats] = await Promise.all([
    players.find(actor.player),
    games.ofPlayer(actor.player),
    mySeats(services, actor),
  ]);
  return { ...(record ?? blank), games: played, seats };
}

export async function identityOf({ store }: Services, id: string): Promise<Identity> {
  return { id, generation: (await store.players.find(id))?.generation ?? 0 };
}

/** Says that this browser replaced this generation's code. */
export function replacementMark({ signer }: Services, { id, generation }: Identity, browser: string): string {
  return signer.sign("replace", `${id} ${generation} ${browser}`);
}

/**
 * Undefined once the player's code has been replaced, or they have been merged into another or erased. The browser
 * that replaced the code stays signed in, even if it never got the reply.
 */
export async function stillSignedIn(
  services: Services,
  claimed: Identity,
  browser?: string,
): Promise<Identity | undefined> {
  const { generation = 0, replacedBy } = (await services.store.players.find(claimed.id)) ?? {};
  if (generation === claimed.generation) return claimed;
  const replacedHere =
    browser && generation === claimed.generation + 1 && replacedBy === replacementMark(services, claimed, browser);
  return replacedHere ? { id: claimed.id, generation } : undefined;
}

export function isBlankPerson({ games, seats, knowsCode }: Person): boolean {
  return games.length === 0 && seats.length === 0 && !knowsCode;
}

/** Whether the person has games that they could not get back to from another browser. */
export function hasUncoveredProgress({ games, knowsCode }: Person): boolean {
  return games.length > 0 && !knowsCode;
}

/** Two names in one class are two people, and are never merged. */
export async function shareAClass({ store, clock }: Services, { seats }: Person, other: string): Promise<boolean> {
  const theirs = await store.pupils.seats("player", other, clock());
  return theirs.some((seat) => seats.some((own) => own.class.id === seat.class.id));
}

/** If the person has no games and does not know their code, releases their names so that they can be typed again. */
export async function signOut({ store }: Services, { games, knowsCode, seats }: Person): Promise<void> {
  if (games.length > 0 || knowsCode) return;
  await store.transaction(async () => {
    for (const seat of seats) await store.pupils.release(seat.class.id, seat.pupil.id);
  });
}
