import type { Database } from "./database.ts";

/** What the expiry knows of the time. All instances share it. */
export interface SweepTimes {
  /** A reading of the clock that has yet to be borne out. */
  seenAt: number;
  /** Whatever had expired by this time is gone. Null until the first sweep. */
  sweptTo: number | null;
}

export interface SweepStore {
  read(): Promise<SweepTimes | undefined>;
  write(times: SweepTimes): Promise<void>;
}

const ONLY_ROW = 0;

export function sweepStore({ db, tables: { sweeps } }: Database): SweepStore {
  return {
    read: async () => (await db.select({ seenAt: sweeps.seenAt, sweptTo: sweeps.sweptTo }).from(sweeps)).at(0),
    async write(times) {
      await db
        .insert(sweeps)
        .values({ id: ONLY_ROW, ...times })
        .onConflictDoUpdate({ target: sweeps.id, set: times });
    },
  };
}
