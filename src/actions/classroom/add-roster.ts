import { type Class, MOST_PUPILS } from "../../classroom/class.ts";
import { withName } from "../../classroom/names.ts";
import { readRoster } from "../../classroom/roster.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { addPupils } from "./add-pupils.ts";
import { changeClass } from "./change-class.ts";

/** Adds the pasted names that the class lacks, each free for its pupil to take. Gives the names that were read. */
export async function addRoster(services: Services, taught: Class, text: string): Promise<ActionResult<string[]>> {
  const names = readRoster(text);
  if (names.problem) return names;
  return await changeClass(services, taught, async () => {
    const present = await services.store.pupils.ofClass(taught.id);
    const first = Math.max(-1, ...present.map(({ position }) => position ?? -1)) + 1;
    const missing = names.value
      .filter((name) => !withName(present, name))
      .map((name, i) => ({ name, player: randomToken(), number: null, open: true, position: first + i }));
    const added = await addPupils(services, taught.id, present, missing);
    return added.problem ? { problem: { code: "longRoster", most: MOST_PUPILS } } : names;
  });
}
