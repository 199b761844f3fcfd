import { type Class, cleanName, LONGEST_NAME, MOST_PUPILS, nameKey, type Pupil } from "../../classroom/class.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { classByCode, seatByCode } from "./find-class.ts";

export async function joinClass(
  services: Services,
  actor: Actor,
  form: { code: string; name: string },
): Promise<ActionResult<Class>> {
  const { classes } = services.store;
  const { player } = actor;
  const { value: joined, problem } = await classByCode(services, actor, form.code);
  if (problem) return { problem };
  const name = cleanName(form.name);
  if (!nameKey(name)) return { problem: { code: "noName" } };
  if ([...name].length > LONGEST_NAME) return { problem: { code: "longName", most: LONGEST_NAME } };

  const pupils = await classes.pupils(joined.id);
  const holder = (among: Pupil[]) => among.find((pupil) => nameKey(pupil.name) === nameKey(name));
  const named = holder(pupils);
  if (named?.player === player) return { value: joined };
  if (!named && joined.locked) return { problem: { code: "isLocked" } };
  if (!named && pupils.length >= MOST_PUPILS) return { problem: { code: "isFull", most: MOST_PUPILS } };
  const seated = named
    ? await classes.claim(named.id, player)
    : await classes.addPupil(joined.id, { id: randomToken(), name, player, released: false });
  // The second of a double click fails to take the name that the first has just taken.
  if (!seated && holder(await classes.pupils(joined.id))?.player !== player)
    return { problem: { code: "nameTaken", name } };
  for (const earlier of pupils.filter((pupil) => pupil.player === player)) await vacate(services, earlier);
  return { value: joined };
}

/** "Not me". It names the pupil, so that a stale page's button cannot unseat whoever has joined since. */
export async function leaveClass(
  services: Services,
  actor: Actor,
  form: { code: string; pupil: string },
): Promise<void> {
  const seat = (await seatByCode(services, actor, form.code)).value?.seat;
  if (seat?.pupil.id === form.pupil) await vacate(services, seat.pupil);
}

/** A name that has played stays taken until the teacher releases it; one that was only mistyped is freed. */
async function vacate({ store: { games, classes } }: Services, pupil: Pupil): Promise<void> {
  if ((await games.ofPupils([pupil.id])).length > 0) await classes.vacate(pupil.id, false);
  else await classes.removePupil(pupil.id);
}
