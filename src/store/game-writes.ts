import { and, eq, exists, getTableColumns, type SQL, sql } from "drizzle-orm";
import { MOST_GAMES } from "../play/limits.ts";
import type { Database, Statement } from "./database.ts";

// These statements store a move. Each checks its own conditions in SQL, so nothing has to be read first.

export interface GameWrites {
  insert: Statement;
  /** `newDay` also sets `touchedDay`. That column is indexed, so `sameDay` leaves it alone. */
  update: { sameDay: Statement; newDay: Statement };
  /** Tells the teacher's table that the game's pupil has played, if the write before it went through. */
  markPupil: Statement;
}

/** An ordinary move leaves these columns alone, which avoids rewriting their indexes. */
const FIXED_COLUMNS = ["id", "player", "start", "goal", "occasion", "pupil", "slot", "racer", "touchedDay"];

export function gameWrites({ db, tables: { games, players, pupils } }: Database): GameWrites {
  const { placeholder } = sql;
  const player = placeholder("player");
  const generation = db
    .select({ generation: players.generation })
    .from(players)
    .where(eq(players.id, placeholder("actor")));
  const signedIn = sql`coalesce(${generation}, 0) = ${placeholder("generation")}`;
  const kept = db
    .select({ kept: sql`count(${games.touchedDay})` })
    .from(games)
    .where(eq(games.player, player));
  const row: SQL[] = Object.entries(getTableColumns(games)).map(
    ([name, column]) => sql`${sql.param(placeholder(name), column)}`,
  );

  const justWritten = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.id, placeholder("id")), eq(games.writeId, placeholder("writeId"))));

  const changing = Object.keys(getTableColumns(games)).filter((column) => !FIXED_COLUMNS.includes(column));
  const updateOf = (name: string, columns: readonly string[]) =>
    db
      .update(games)
      .set(Object.fromEntries(columns.map((column) => [column, placeholder(column)])))
      .where(
        and(
          eq(games.id, placeholder("id")),
          eq(games.player, player),
          eq(games.rev, placeholder("previousRev")),
          eq(games.writeId, placeholder("previousWriteId")),
          signedIn,
        ),
      )
      .prepare(name);

  return {
    insert: db
      .insert(games)
      .select(sql`select ${sql.join(row, sql`, `)} where ${signedIn} and ${kept} < ${MOST_GAMES}`)
      .onConflictDoNothing()
      .prepare("insert_game"),
    update: {
      sameDay: updateOf("update_game", changing),
      newDay: updateOf("update_game_and_day", [...changing, "touchedDay"]),
    },
    markPupil: db
      .update(pupils)
      .set({
        seenAt: sql`${placeholder("touchedAt")}`,
        slot: sql`${placeholder("slot")}`,
        changes: sql`${pupils.changes} + 1`,
      })
      .where(and(eq(pupils.id, placeholder("pupil")), exists(justWritten)))
      .prepare("mark_pupil"),
  };
}
