import { MOST_PUPILS } from "../../classroom/class.ts";
import type { StoredPupil } from "../../store/pupils.ts";
import { addMembers } from "../add-members.ts";
import { ensureCodes } from "../players/personal-code.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

export type NewPupil = Omit<StoredPupil, "id" | "place">;

/** Adds those whose names are free, each with a code for their card, and gives the whole class. Names must differ. */
export async function addPupils(
  services: Services,
  classId: string,
  wanted: readonly NewPupil[],
): Promise<ActionResult<StoredPupil[]>> {
  const { pupils } = services.store;
  async function add(added: StoredPupil[]): Promise<void> {
    await ensureCodes(
      services,
      added.map(({ player }) => player),
    );
    await pupils.add(classId, added);
  }
  const all = await addMembers(services, { places: MOST_PUPILS, members: () => pupils.ofClass(classId), add }, wanted);
  return all ? { value: all } : { problem: { code: "isFull", most: MOST_PUPILS } };
}
