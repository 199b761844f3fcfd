import { eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Database, Tables } from "./database.ts";

// A deleted name must leave the SQLite file. SQLite zeroes a row that is deleted, but when it moves rows from one page
// to another it leaves stray copies behind. So names have a table of their own, whose rows never move: they are only
// ever added at the end, and blanked where they stand. A trigger blanks a name when its owner is deleted. On PostgreSQL
// the trigger simply deletes the row.

/** For a select: the name of the class, pupil or racer with this id, or of the race with this code. */
export function nameOf({ names }: Tables, id: SQLWrapper): SQL<string> {
  return sql<string>`(select ${names.text} from ${names} where ${names.owner} = ${id})`;
}

export async function addNames(
  { db, tables }: Database,
  named: readonly { id: string; name: string }[],
): Promise<void> {
  if (named.length > 0) await db.insert(tables.names).values(named.map(({ id, name }) => ({ owner: id, text: name })));
}

/** The old name is blanked where it stands, and the new one is added at the end. Call this inside a transaction. */
export async function replaceName(database: Database, renamed: { id: string; name: string }): Promise<void> {
  const { db, scrub, tables } = database;
  await db.update(tables.names).set({ owner: null, text: "" }).where(eq(tables.names.owner, renamed.id));
  await addNames(database, [renamed]);
  scrub();
}
