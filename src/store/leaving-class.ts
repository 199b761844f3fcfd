import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { LostSeat } from "../classroom/class.ts";
import type { Database } from "./database.ts";
import { RESULT_ONLY } from "./game-rows.ts";

/**
 * Takes the wins among these games out of the class, as bare results that keep their points.
 * The points go with the pupil's card. If the card was never used, they go to whoever holds the seat by name.
 */
async function detachWins({ db, tables }: Database, which: SQL | undefined): Promise<void> {
  const { games, pupils, players } = tables;
  const holder = db
    .select({ holder: pupils.holder })
    .from(pupils)
    .innerJoin(players, eq(players.id, pupils.player))
    .where(and(eq(pupils.id, games.pupil), eq(players.knowsCode, false)));
  await db
    .update(games)
    .set({ ...RESULT_ONLY, pupil: null, player: sql`coalesce(${holder}, ${games.player})` })
    .where(and(which, eq(games.won, true)));
}

export function deleteClassGames(database: Database, which: SQL | undefined): Promise<void> {
  return database.transaction(async () => {
    await detachWins(database, which);
    await database.db.delete(database.tables.games).where(which);
    database.scrub();
  });
}

/** Deletes these pupils and their games, and notes on each one's card why it no longer leads to the class. */
export async function deletePupils(database: Database, which: SQL, lostSeat: LostSeat): Promise<void> {
  const { db, scrub, tables } = database;
  const { games, pupils, players } = tables;
  const their = (column: "id" | "player") => db.select({ id: pupils[column] }).from(pupils).where(which);
  await detachWins(database, inArray(games.pupil, their("id")));
  await db
    .update(players)
    .set({ lostSeat })
    .where(inArray(players.id, their("player")));
  await db.delete(pupils).where(which);
  scrub();
}
