import type { Class, Pupil } from "../../classroom/class.ts";
import { type Rank, ranking, type Totals, totalsOf } from "../../classroom/ranking.ts";
import type { PupilActivity } from "../../store/activity.ts";
import type { Services } from "../services.ts";
import { loadProgress } from "./class-progress.ts";

/** Counts each pupil's totals from their games. Hidden sets count, and removed ones do not. */
export async function countTotals(services: Services, classId: string, pupils: readonly Pupil[]): Promise<Totals[]> {
  if (pupils.length === 0) return [];
  const puzzles = (await services.store.sets.ofClass(classId)).flatMap((set) => set.puzzles);
  const progressFor = await loadProgress(services, pupils, puzzles);
  return pupils.map(({ id }) => totalsOf(puzzles, progressFor(id)));
}

/** Brings the stored totals up to date after a class's sets have changed. */
export async function recountTotals(services: Services, classId: string): Promise<void> {
  const { activity } = services.store;
  const pupils = (await activity.ofClass(classId)).filter(({ totals }) => totals?.solved !== 0);
  const totals = await countTotals(services, classId, pupils);
  for (const [i, { id }] of pupils.entries()) await activity.setTotals(id, totals[i]);
}

/** Undefined while the teacher has the ranking off. It reads games only for pupils who have no stored totals. */
export async function classRanking(
  services: Services,
  shown: Class,
  loaded?: readonly PupilActivity[],
): Promise<Rank[] | undefined> {
  if (!shown.ranking) return undefined;
  const pupils = loaded ?? (await services.store.activity.ofClass(shown.id));
  const uncounted = pupils.filter(({ totals }) => !totals);
  const counted = await countTotals(services, shown.id, uncounted);
  const entries = pupils.map((pupil) => ({ name: pupil.name, ...(pupil.totals ?? counted[uncounted.indexOf(pupil)]) }));
  return ranking(entries, shown.byTime ? "time" : "moves");
}
