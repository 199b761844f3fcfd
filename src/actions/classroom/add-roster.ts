import { type Class, MOST_PUPILS } from "../../classroom/class.ts";
import { readRoster } from "../../classroom/roster.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { addPupils } from "./add-pupils.ts";
import { renewClass } from "./renew-class.ts";

/** Adds the pasted names that the class lacks, each free for its pupil to take. Gives the names that were read. */
export async function addRoster(services: Services, taught: Class, text: string): Promise<ActionResult<string[]>> {
  const names = readRoster(text);
  if (names.problem) return names;
  const present = await services.store.pupils.ofClass(taught.id);
  const first = Math.max(-1, ...present.map(({ position }) => position ?? -1)) + 1;
  const added = await addPupils(
    services,
    taught.id,
    names.value.map((name, i) => ({ name, player: randomToken(), released: true, joinKey: null, position: first + i })),
  );
  if (added.problem) return { problem: { code: "longRoster", most: MOST_PUPILS } };
  await services.store.classes.change(taught.id, {});
  await renewClass(services, taught);
  return names;
}
