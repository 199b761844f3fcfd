import type { Services } from "../services.ts";

/** Brings the ranking's totals up to date after a class's sets have changed. */
export async function recountTotals({ store }: Services, classId: string): Promise<void> {
  await store.classes.change(classId, {});
}
