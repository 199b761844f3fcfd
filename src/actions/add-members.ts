import { nameKey } from "../classroom/names.ts";
import { shuffle } from "../puzzles/random.ts";
import type { Services } from "./services.ts";
import { randomToken } from "./signing.ts";

interface Member {
  id: string;
  name: string;
  place: number;
}

/** A class or a race: names that differ, each in one of a fixed number of places. */
interface Group<M extends Member> {
  places: number;
  members(): Promise<M[]>;
  /** Leaves out any whose name or place is taken. */
  add(added: M[]): Promise<void>;
}

/** Adds those whose names are free, and gives the whole group; undefined if they do not fit. Names must differ. */
export async function addMembers<M extends Member>(
  { random }: Services,
  group: Group<M>,
  wanted: readonly (Omit<M, "id" | "place"> & { name: string })[],
): Promise<M[] | undefined> {
  // A try fails only when someone else has taken a place, so the tries run out with the places.
  for (let tries = 0; tries <= group.places; tries++) {
    const present = await group.members();
    const names = new Set(present.map(({ name }) => nameKey(name)));
    const missing = wanted.filter(({ name }) => !names.has(nameKey(name)));
    if (missing.length === 0) return present;
    if (present.length + missing.length > group.places) break;

    const taken = new Set(present.map(({ place }) => place));
    const free = Array.from({ length: group.places }, (_, place) => place).filter((place) => !taken.has(place));
    // At random, so that people who join at once seldom pick the same one.
    shuffle(free, random);
    await group.add(missing.map((member, i) => ({ ...member, id: randomToken(), place: free[i] }) as M));
  }
  return undefined;
}
