import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

const flag = (name: string) => integer(name, { mode: "boolean" }).notNull();

export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    player: text("player").notNull(),
    rev: integer("rev").notNull(),
    lastRequest: text("last_request").notNull(),
    start: text("start").notNull(),
    track: text("track"),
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
    // The long columns come last, so that reading the others never walks their overflow pages.
    notice: text("notice"),
    coaching: text("coaching").notNull(),
    undone: text("undone").notNull(),
    done: text("done").notNull(),
  },
  (table) => [index("games_by_player").on(table.player, table.track)],
);
