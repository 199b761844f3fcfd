import { bigint, boolean, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";

// The same tables as sqlite-schema.ts, which explains the columns. A test checks that the two match.

const flag = (name: string) => boolean(name).notNull();
const milliseconds = (name: string) => bigint(name, { mode: "number" });

export const classes = pgTable("classes", {
  id: text("id").primaryKey(),
  code: text("code").notNull().unique(),
  title: text("title").notNull(),
  puzzles: text("puzzles").notNull(),
  hints: flag("hints"),
  ranking: flag("ranking"),
  locked: flag("locked"),
  expiresAt: milliseconds("expires_at").notNull(),
});

export const pupils = pgTable(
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

export const games = pgTable(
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
    elapsedMs: milliseconds("elapsed_ms").notNull(),
    actedAt: milliseconds("acted_at"),
    touchedAt: milliseconds("touched_at").notNull(),
    touchedDay: integer("touched_day"),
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
