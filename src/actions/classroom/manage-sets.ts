import { type Class, LONGEST_TITLE } from "../../classroom/class.ts";
import { cleanName } from "../../classroom/names.ts";
import { keptSlots, MOST_SETS, type NewPuzzle, numberFrom, type PuzzleSet, slotsOf } from "../../classroom/sets.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { readPuzzles } from "./read-puzzles.ts";
import { renewClass } from "./renew-class.ts";
import { recountTotals } from "./totals.ts";

export interface SetRequest {
  /** Stands for what the teacher saw when the form was shown. */
  key: string;
  setTitle: string;
  puzzles: string;
}

export async function readSet(
  services: Services,
  request: SetRequest,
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

/** Gives the set's id. It is derived from the form, so that a form sent twice makes one set. */
export async function addSet(services: Services, taught: Class, request: SetRequest): Promise<ActionResult<string>> {
  const { sets } = services.store;
  const id = services.signer.sign("set", JSON.stringify([taught.id, request.key, request.setTitle, request.puzzles]));
  const read = await readSet(services, request);
  if (read.problem) return read;
  const { title, puzzles } = read.value;

  let first: number | undefined;
  // A round fails only when another set has taken the place, so the rounds run out with the places.
  for (let round = 0; round <= MOST_SETS; round++) {
    const taken = await sets.places(taught.id);
    const place = Array.from({ length: MOST_SETS }).findIndex((_, each) => !taken.some((set) => set.place === each));
    if (place < 0 || taken.some((set) => set.id === id)) break;
    first ??= await sets.takeSlots(taught.id, puzzles.length);
    if (await sets.add(taught.id, { id, title, hidden: false, puzzles: numberFrom(first, puzzles) }, place)) {
      await noteChange(services, taught);
      return { value: id };
    }
  }
  if (first !== undefined) await sets.returnSlots(taught.id, first, puzzles.length);
  const isRepeat = (await sets.places(taught.id)).some((set) => set.id === id);
  if (!isRepeat) return { problem: { code: "tooManySets", most: MOST_SETS } };
  // The first try may have been cut short before this.
  await noteChange(services, taught);
  return { value: id };
}

/** A board that stays keeps its number and its results. */
export async function correctSet(
  services: Services,
  taught: Class,
  set: PuzzleSet,
  request: SetRequest,
): Promise<ActionResult<string>> {
  const { sets } = services.store;
  const read = await readSet(services, request, set.puzzles);
  if (read.problem) return read;
  const kept = keptSlots(set.puzzles, read.value.puzzles);
  const added = kept.filter((slot) => slot === undefined).length;
  const dropped = slotsOf(set).filter((slot) => !kept.includes(slot));
  const isStale = request.key !== "" && request.key !== slotsOf(set).join();
  if (isStale && added + dropped.length > 0) return { problem: { code: "staleSet" } };

  let next = added > 0 ? await sets.takeSlots(taught.id, added) : 0;
  const puzzles = read.value.puzzles.map((puzzle, i) => ({ ...puzzle, slot: kept[i] ?? next++ }));
  await sets.change(set.id, { title: read.value.title, puzzles });
  await dropRemovedPuzzles(services, taught);
  return { value: set.id };
}

export async function hideSet(services: Services, taught: Class, set: PuzzleSet, hidden: boolean): Promise<void> {
  await services.store.sets.change(set.id, { hidden });
  await recountTotals(services, taught.id);
  await noteChange(services, taught);
}

/** `set` is undefined if it has gone already. A first try may have been cut short, and left its games behind. */
export async function removeSet(services: Services, taught: Class, set: PuzzleSet | undefined): Promise<void> {
  if (set) await services.store.sets.remove(set.id);
  await dropRemovedPuzzles(services, taught);
}

async function dropRemovedPuzzles(services: Services, taught: Class): Promise<void> {
  const { sets, scrub } = services.store;
  // In this order, so that a set which is added meanwhile is not taken for a removed one.
  const played = await sets.playedSlots(taught.id);
  const kept = (await sets.ofClass(taught.id)).flatMap(slotsOf);
  const removed = played.filter((slot) => !kept.includes(slot));
  if (removed.length > 0) await sets.dropGames(taught.id, removed);
  await recountTotals(services, taught.id);
  await scrub();
  await noteChange(services, taught);
}

async function noteChange(services: Services, taught: Class): Promise<void> {
  await services.store.classes.change(taught.id, {});
  await renewClass(services, taught);
}
