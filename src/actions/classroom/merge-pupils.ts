import type { Pupil } from "../../classroom/class.ts";
import { isBetterResult } from "../../classroom/progress.ts";
import type { Services } from "../services.ts";
import { loadProgress } from "./class-progress.ts";
import { countTotals } from "./totals.ts";

/** Makes two rows of a class one. `into` keeps its name and its card, and gets the better result of each puzzle. */
export async function mergePupils(services: Services, classId: string, from: Pupil, into: Pupil): Promise<void> {
  const { pupils, sets, activity } = services.store;
  const puzzles = (await sets.ofClass(classId)).flatMap((set) => set.puzzles);
  const progressFor = await loadProgress(services, [from, into], puzzles);
  const [theirs, ours] = [progressFor(from.id), progressFor(into.id)];
  const both = puzzles.flatMap(({ slot }, i) => {
    const [a, b] = [theirs[i], ours[i]];
    return a && b ? { slot, worse: isBetterResult(a, b) ? into : from } : [];
  });
  for (const pupil of [from, into])
    await pupils.dropGames(
      pupil.id,
      both.filter(({ worse }) => worse === pupil).map(({ slot }) => slot),
    );
  await pupils.merge(from, into);
  const [totals] = await countTotals(services, classId, [into]);
  await activity.setTotals(into.id, totals);
}
