import { and, desc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { CHANGING_COLUMNS, fromRow, type GameRow, type SavedGame, toRow } from "./game-rows.ts";

/** What lists and scores need of a game. */
export type GameSummary = Pick<
  GameRow,
  | "id"
  | "start"
  | "track"
  | "places"
  | "moves"
  | "steps"
  | "won"
  | "helped"
  | "firstAttempt"
  | "elapsedMs"
  | "actedAt"
  | "pupil"
  | "slot"
>;

export interface GameStore {
  find(id: string): Promise<SavedGame | undefined>;
  /** Stores a game's next revision. False when another request got there first. */
  save(saved: SavedGame, now: number): Promise<boolean>;
  /** A player's games, the last touched first. */
  ofPlayer(player: string): Promise<GameSummary[]>;
  ofPupils(pupils: string[]): Promise<GameSummary[]>;
}

export function gameStore({ db, tables: { games } }: Database): GameStore {
  const { id, start, track, places, moves, steps, won, helped, firstAttempt, elapsedMs, actedAt, pupil, slot } = games;
  const summary = {
    id,
    start,
    track,
    places,
    moves,
    steps,
    won,
    helped,
    firstAttempt,
    elapsedMs,
    actedAt,
    pupil,
    slot,
  };
  const given = sql.placeholder;

  // These run on every move, so they are built once.
  const byId = db
    .select()
    .from(games)
    .where(eq(id, given("id")))
    .prepare();
  const update = db
    .update(games)
    .set(Object.fromEntries(CHANGING_COLUMNS.map((column) => [column, given(column)])))
    .where(and(eq(id, given("id")), eq(games.rev, given("previous"))))
    .returning({ rev: games.rev })
    .prepare();

  return {
    async find(id) {
      const [row] = await byId.execute({ id });
      return row && fromRow(row);
    },

    async save(saved, now) {
      const row = toRow(saved, now);
      const written =
        saved.rev === 1
          ? await db.insert(games).values(row).onConflictDoNothing().returning({ rev: games.rev })
          : await update.execute({ ...row, previous: saved.rev - 1 });
      return written.length > 0;
    },

    async ofPupils(pupils) {
      return await db.select(summary).from(games).where(inArray(pupil, pupils));
    },

    async ofPlayer(player) {
      return await db.select(summary).from(games).where(eq(games.player, player)).orderBy(desc(games.touchedAt));
    },
  };
}
