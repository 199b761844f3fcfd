import { MOST_PUPILS } from "../../classroom/class.ts";
import { nameKey } from "../../classroom/names.ts";
import { shuffle } from "../../puzzles/random.ts";
import type { StoredPupil } from "../../store/pupils.ts";
import { ensureCodes } from "../players/personal-code.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { randomToken } from "../signing.ts";

export type NewPupil = Omit<StoredPupil, "id" | "place">;

/** Adds those whose names are free, each with a code for their card, and gives the whole class. Names must differ. */
export async function addPupils(
  services: Services,
  classId: string,
  wanted: readonly NewPupil[],
): Promise<ActionResult<StoredPupil[]>> {
  const { pupils } = services.store;
  // A round fails only when someone else has taken a place, so the rounds run out with the places.
  for (let round = 0; round <= MOST_PUPILS; round++) {
    const present = await pupils.ofClass(classId);
    const names = new Set(present.map(({ name }) => nameKey(name)));
    const missing = wanted.filter(({ name }) => !names.has(nameKey(name)));
    if (missing.length === 0) return { value: present };
    if (present.length + missing.length > MOST_PUPILS) break;

    const taken = new Set(present.map(({ place }) => place));
    const free = Array.from({ length: MOST_PUPILS }, (_, place) => place).filter((place) => !taken.has(place));
    // At random, so that pupils who join at once seldom pick the same one.
    shuffle(free, services.random);
    await ensureCodes(
      services,
      missing.map(({ player }) => player),
    );
    await pupils.add(
      classId,
      missing.map((pupil, i) => ({ ...pupil, id: randomToken(), place: free[i] })),
    );
  }
  return { problem: { code: "isFull", most: MOST_PUPILS } };
}
