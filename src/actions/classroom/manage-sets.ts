import { type Class, LONGEST_TITLE } from "../../classroom/class.ts";
import { cleanName } from "../../classroom/names.ts";
import { pickSet } from "../../classroom/reports.ts";
import { keptSlots, MOST_SETS, type NewPuzzle, numberFrom, type PuzzleSet, slotsOf } from "../../classroom/sets.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { digest } from "../signing.ts";
import { changeClass } from "./change-class.ts";
import { readPuzzles } from "./read-puzzles.ts";
import { recountTotals } from "./totals.ts";

export interface SetRequest {
  /** Stands for what the teacher saw when the form was shown. */
  key: string;
  setTitle: string;
  puzzles: string;
}

export interface NewSet {
  id: string;
  title: string;
  hidden?: boolean;
  puzzles: NewPuzzle[];
}

export async function readSet(
  services: Services,
  request: Omit<SetRequest, "key">,
  known: readonly NewPuzzle[] = [],
): Promise<ActionResult<{ title: string; puzzles: NewPuzzle[] }>> {
  const title = cleanName(request.setTitle);
  if ([...title].length > LONGEST_TITLE) return { problem: { code: "longName", most: LONGEST_TITLE } };
  const puzzles = await readPuzzles(services, request.puzzles, known);
  return puzzles.problem ? puzzles : { value: { title, puzzles: puzzles.value } };
}

export async function setsOf({ store }: Services, taught: Class): Promise<PuzzleSet[]> {
  return await store.sets.ofClass(taught.id);
}

export async function storeSet(
  { store }: Services,
  classId: string,
  { puzzles, hidden = false, ...named }: NewSet,
): Promise<void> {
  const first = await store.sets.takeSlots(classId, puzzles.length);
  await store.sets.add(classId, { ...named, hidden, puzzles: numberFrom(first, puzzles) });
}

/** Gives the set's id. It is derived from the form, so that a form sent twice makes one set. */
export async function addSet(services: Services, taught: Class, request: SetRequest): Promise<ActionResult<string>> {
  const id = services.signer.sign("set", JSON.stringify([taught.id, request.key, request.setTitle, request.puzzles]));
  const read = await readSet(services, request);
  if (read.problem) return read;
  return await changeClass<string>(services, taught, async () => {
    const present = await setsOf(services, taught);
    if (present.some((set) => set.id === id)) return { value: id };
    if (present.length >= MOST_SETS) return { problem: { code: "tooManySets", most: MOST_SETS } };
    await storeSet(services, taught.id, { ...read.value, id });
    return { value: id };
  });
}

/** The form for correcting a set carries this, so that the server can tell whether the set has changed since. */
export function correctionKey({ title, puzzles }: Pick<PuzzleSet, "title" | "puzzles">): string {
  return digest(JSON.stringify([title, puzzles.map(({ slot, name }) => [slot, name])]));
}

/** Boards that stay in the set keep their numbers and results. Refuses to overwrite a change made meanwhile. */
export async function correctSet(
  services: Services,
  taught: Class,
  set: PuzzleSet,
  request: SetRequest,
): Promise<ActionResult<string>> {
  const { sets } = services.store;
  const read = await readSet(services, request, set.puzzles);
  if (read.problem) return read;
  const { title } = read.value;
  // A form from version 0.2.0 has the slots as its key, and a script may send none.
  const seen = ["", slotsOf(set).join()].includes(request.key) ? correctionKey(set) : request.key;

  return await changeClass<string>(services, taught, async () => {
    const current = (await setsOf(services, taught)).find(({ id }) => id === set.id);
    if (!current) return { problem: { code: "noSet" } };
    const kept = keptSlots(current.puzzles, read.value.puzzles);
    const numbered = (next: number) => read.value.puzzles.map((puzzle, i) => ({ ...puzzle, slot: kept[i] ?? next++ }));
    const added = kept.filter((slot) => slot === undefined).length;
    const changesNothing = added === 0 && correctionKey({ title, puzzles: numbered(0) }) === correctionKey(current);
    if (seen !== correctionKey(current) && !changesNothing) return { problem: { code: "staleSet" } };

    await sets.change(set.id, { title, puzzles: numbered(await sets.takeSlots(taught.id, added)) });
    await dropPuzzles(
      services,
      taught,
      slotsOf(current).filter((slot) => !kept.includes(slot)),
    );
    return { value: set.id };
  });
}

export function hideSet(services: Services, taught: Class, id: string, hidden: boolean): Promise<ActionResult<void>> {
  return changeClass(services, taught, async () => ({ value: await services.store.sets.change(id, { hidden }) }));
}

/** Shows a set and makes it the newest, so that it is the one that the teacher and the pupils see first. */
export function openSet(services: Services, taught: Class, id: string): Promise<ActionResult<void>> {
  const { sets } = services.store;
  return changeClass(services, taught, async () => {
    await sets.change(id, { hidden: false });
    if (pickSet(await setsOf(services, taught))?.id !== id) await sets.moveTo(id, await sets.takeSlots(taught.id, 1));
    return { value: undefined };
  });
}

/** Removing a set that has gone already is no error, since the form may be sent twice. */
export function removeSet(services: Services, taught: Class, id: string): Promise<ActionResult<void>> {
  return changeClass(services, taught, async () => {
    const set = (await setsOf(services, taught)).find((each) => each.id === id);
    if (!set) return { value: undefined };
    await services.store.sets.remove(id);
    return { value: await dropPuzzles(services, taught, slotsOf(set)) };
  });
}

async function dropPuzzles(services: Services, taught: Class, slots: number[]): Promise<void> {
  if (slots.length === 0) return;
  await services.store.sets.dropGames(taught.id, slots);
  await recountTotals(services, taught.id);
}
