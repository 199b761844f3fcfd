import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "./database.ts";
import { RESULT_ONLY } from "./game-rows.ts";

/** Before class games are deleted: takes the wins among them out of the class, as bare results that keep their points. */
export async function detachWins({ db, tables: { games } }: Database, which: SQL | undefined): Promise<void> {
  await db
    .update(games)
    .set({ ...RESULT_ONLY, pupil: null, slot: null })
    .where(and(which, eq(games.won, true)));
}
