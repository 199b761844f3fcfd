import { type Class, inRosterOrder, MOST_PUPILS, type Pupil } from "../../classroom/class.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { changeClass } from "./change-class.ts";

// A paste is not stored. The ids of the pupils whom it adds are made from its own id, which is how they are found again.

export function pastedId({ signer }: Services, paste: string, index: number): string {
  return signer.sign("roster", `${paste} ${index}`);
}

/** Those of these pupils whom a paste added, in the roster's order. */
export function addedBy<P extends Pupil>(services: Services, paste: string, pupils: readonly P[]): P[] {
  const ids = new Set(Array.from({ length: MOST_PUPILS }, (_, index) => pastedId(services, paste, index)));
  return inRosterOrder(pupils.filter(({ id }) => ids.has(id)));
}

/** Removes the pupils whom a paste added, apart from any who have arrived. */
export function undoPaste(services: Services, taught: Class, paste: string): Promise<ActionResult<void>> {
  const { activity, games, pupils } = services.store;
  return changeClass(services, taught, async () => {
    for (const { id, open, seenAt, player } of addedBy(services, paste, await activity.ofClass(taught.id))) {
      // A seat that is open may still have work, if the teacher has opened it again or merged another into it.
      if (open && seenAt === null && (await games.ofPlayer(player)).length === 0) await pupils.remove(id);
    }
    return { value: undefined };
  });
}
