import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "./database.ts";
import { RESULT_ONLY } from "./game-rows.ts";

/** Call this before deleting class games. It separates the wins from the class, so that players keep their points. */
export async function detachWins({ db, tables: { games } }: Database, which: SQL | undefined): Promise<void> {
  await db
    .update(games)
    .set({ ...RESULT_ONLY, pupil: null })
    .where(and(which, eq(games.won, true)));
}
