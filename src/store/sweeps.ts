import type { Database } from "./database.ts";

/** The last reading of the clock that the expiry noted. All instances share it. */
export interface SweepStore {
  read(): Promise<number | undefined>;
  write(seenAt: number): Promise<void>;
}

const ONLY_ROW = 0;

export function sweepStore({ db, tables: { sweeps } }: Database): SweepStore {
  return {
    read: async () => (await db.select().from(sweeps)).at(0)?.seenAt,
    async write(seenAt) {
      await db
        .insert(sweeps)
        .values({ id: ONLY_ROW, seenAt })
        .onConflictDoUpdate({ target: sweeps.id, set: { seenAt } });
    },
  };
}
