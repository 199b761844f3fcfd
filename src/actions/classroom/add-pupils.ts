import { MOST_PUPILS, type Pupil } from "../../classroom/class.ts";
import { ensureCodes } from "../players/personal-code.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { randomToken } from "../signing.ts";

export type NewPupil = Omit<Pupil, "id" | "holder" | "joinedAt"> & { id?: string };

/** Adds pupils to those `present`, each with a code for their card. The class must be locked. */
export async function addPupils(
  services: Services,
  classId: string,
  present: readonly Pupil[],
  wanted: readonly NewPupil[],
): Promise<ActionResult<Pupil[]>> {
  if (present.length + wanted.length > MOST_PUPILS) return { problem: { code: "isFull", most: MOST_PUPILS } };
  const added = wanted.map((pupil) => ({ id: randomToken(), ...pupil, holder: null, joinedAt: services.clock() }));
  await ensureCodes(
    services,
    added.map(({ player }) => player),
  );
  await services.store.pupils.add(classId, added);
  return { value: added };
}
