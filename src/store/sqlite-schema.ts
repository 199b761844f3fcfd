import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const flag = (name: string) => integer(name, { mode: "boolean" }).notNull();

export const classes = sqliteTable("classes", {
  id: text("id").primaryKey(),
  code: text("code").notNull().unique(),
  title: text("title").notNull(),
  puzzles: text("puzzles").notNull(),
  hints: flag("hints"),
  ranking: flag("ranking"),
  locked: flag("locked"),
  expiresAt: integer("expires_at").notNull(),
});

export const pupils = sqliteTable(
  "pupils",
  {
    id: text("id").primaryKey(),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    nameKey: text("name_key").notNull(),
    player: text("player"),
    released: flag("released"),
  },
  (table) => [
    uniqueIndex("pupils_by_name").on(table.classId, table.nameKey),
    index("pupils_by_player").on(table.player),
  ],
);

export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    player: text("player").notNull(),
    rev: integer("rev").notNull(),
    lastRequest: text("last_request").notNull(),
    start: text("start").notNull(),
    track: text("track"),
    pupil: text("pupil").references(() => pupils.id, { onDelete: "cascade" }),
    slot: integer("slot"),
    challenge: integer("challenge"),
    places: text("places").notNull(),
    moves: integer("moves").notNull(),
    steps: integer("steps").notNull(),
    selected: integer("selected"),
    won: flag("won"),
    helped: flag("helped"),
    firstAttempt: flag("first_attempt"),
    elapsedMs: integer("elapsed_ms").notNull(),
    actedAt: integer("acted_at"),
    touchedAt: integer("touched_at").notNull(),
    /** The day of `touchedAt`, indexed for expiry. Null once only a win's result is left. */
    touchedDay: integer("touched_day"),
    // The long columns come last, so that reading the others never walks their overflow pages.
    notice: text("notice"),
    coaching: text("coaching").notNull(),
    undone: text("undone").notNull(),
    done: text("done").notNull(),
  },
  (table) => [
    index("games_by_player").on(table.player),
    index("games_by_pupil").on(table.pupil),
    index("games_by_day").on(table.touchedDay),
  ],
);
