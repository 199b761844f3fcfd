import { eq, sql } from "drizzle-orm";
import type { Database } from "./database.ts";

/** What pupils are doing, for the teacher's table and the ranking. */
export interface ActivityStore {
  /** Records that a pupil is here, at a puzzle or (with null) at none yet. */
  touch(pupil: string, slot: number | null, now: number): Promise<void>;
}

export function activityStore({ db, commit, tables: { pupils } }: Database): ActivityStore {
  return {
    async touch(pupil, slot, now) {
      const seen = { seenAt: now, slot, changes: sql`${pupils.changes} + 1` };
      await commit(() => db.update(pupils).set(seen).where(eq(pupils.id, pupil)));
    },
  };
}
