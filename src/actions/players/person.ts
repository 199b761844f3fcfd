import { isPicking, type Seat } from "../../classroom/class.ts";
import { pupilOf } from "../../play/occasion.ts";
import type { GameSummary } from "../../play/summary.ts";
import { mySeats } from "../classroom/find-class.ts";
import type { Actor, Services } from "../services.ts";

/** What a browser's cookie holds: the player's id, and how many times their code had been replaced at sign-in. */
export interface Identity {
  id: string;
  generation: number;
}

/** Everything that a player has, including the seats that they hold by name and the games of those seats. */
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

/** Whether nothing at all is stored of the person, not even a name in a race. */
export async function isStranger({ store }: Services, person: Person): Promise<boolean> {
  return isBlankPerson(person) && !(await store.races.hasRacer(person.id));
}

/** Whether the person has games that they could not get back to from another browser. */
export function hasUncoveredProgress({ games, knowsCode }: Person): boolean {
  return games.length > 0 && !knowsCode;
}

/**
 * A browser stops being this person. A name with nothing behind it is opened, so that its pupil can type it again.
 * While the teacher has the list on, any name that is left can be picked again at once.
 */
export async function signOut({ store, clock }: Services, { id, games, knowsCode, seats }: Person): Promise<void> {
  if (seats.length === 0) return;
  await store.transaction(async () => {
    for (const { pupil, class: inClass } of seats) {
      if (pupil.holder !== null && pupil.holder !== id) continue;
      const work = pupil.holder === id ? games.filter((game) => pupilOf(game) === pupil.id) : games;
      const isUnused = work.length === 0 && !knowsCode;
      if (isUnused || isPicking(inClass, clock()))
        await store.pupils.setHolder(pupil.id, { holder: null, open: isUnused || pupil.open });
      await store.activity.leave(pupil.id);
    }
  });
}
