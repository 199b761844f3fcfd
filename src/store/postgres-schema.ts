import { bigint, boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";

// The same tables as sqlite-schema.ts, which explains the columns. A test checks that the two match.

const flag = (name: string) => boolean(name).notNull();
const milliseconds = (name: string) => bigint(name, { mode: "number" });
const count = (name: string) => integer(name).notNull().default(0);

export const players = pgTable(
  "players",
  {
    id: text("id").primaryKey(),
    generation: integer("generation").notNull(),
    codeHash: text("code_hash").unique(),
    knowsCode: flag("knows_code"),
    replacedBy: text("replaced_by"),
    mergedInto: text("merged_into"),
    lostSeat: text("lost_seat", { enum: ["removed", "merged", "classEnded"] }),
    touchedAt: milliseconds("touched_at").notNull(),
  },
  (table) => [index("players_by_merge").on(table.mergedInto)],
);

export const classes = pgTable("classes", {
  id: text("id").primaryKey(),
  code: text("code").notNull().unique(),
  secretHash: text("secret_hash").unique(),
  hints: flag("hints"),
  ranking: flag("ranking"),
  locked: flag("locked"),
  byTime: flag("by_time").default(false),
  pickingUntil: milliseconds("picking_until").notNull().default(0),
  expiresAt: milliseconds("expires_at").notNull(),
  version: count("version"),
  nextSlot: count("next_slot"),
});

export const sets = pgTable(
  "sets",
  {
    id: text("id").primaryKey(),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    title: text("title").notNull(),
    hidden: flag("hidden"),
    puzzles: text("puzzles").notNull(),
  },
  (table) => [index("sets_by_class").on(table.classId)],
);

export const pupils = pgTable(
  "pupils",
  {
    id: text("id").primaryKey(),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    player: text("player").notNull(),
    holder: text("holder"),
    open: flag("released"),
    number: text("number"),
    position: integer("position"),
    joinedAt: milliseconds("joined_at").notNull().default(0),
    changes: count("changes"),
    seenAt: milliseconds("seen_at"),
    slot: integer("slot"),
    solved: integer("solved"),
    helped: integer("helped"),
    untimed: count("untimed"),
    overPar: integer("over_par"),
    solvedMs: milliseconds("solved_ms"),
  },
  (table) => [
    index("pupils_by_class").on(table.classId),
    index("pupils_by_player").on(table.player),
    index("pupils_by_holder").on(table.holder),
  ],
);

export const games = pgTable(
  "games",
  {
    id: text("id").primaryKey(),
    player: text("player").notNull(),
    start: text("start").notNull(),
    goal: text("goal"),
    occasion: text("occasion").notNull(),
    pupil: text("pupil").references(() => pupils.id, { onDelete: "cascade" }),
    slot: integer("slot"),
    racer: text("racer"),
    places: text("places").notNull(),
    moves: integer("moves").notNull(),
    steps: integer("steps").notNull(),
    won: flag("won"),
    helped: flag("helped"),
    firstAttempt: flag("first_attempt"),
    effort: count("effort"),
    restarts: count("restarts"),
    elapsedMs: milliseconds("elapsed_ms").notNull(),
    actedAt: milliseconds("acted_at"),
    untimed: flag("untimed").default(false),
    countsUntil: milliseconds("counts_until"),
    putAside: flag("put_aside").default(false),
    done: text("done").notNull(),
    undone: text("undone").notNull(),
    details: text("details").notNull().default("{}"),
    rev: integer("rev").notNull(),
    writeId: count("write_id"),
    lastRequest: text("last_request").notNull(),
    movedRev: integer("moved_rev"),
    movedRequest: text("moved_request"),
    touchedAt: milliseconds("touched_at").notNull(),
    touchedDay: integer("touched_day"),
  },
  (table) => [
    index("games_by_player").on(table.player),
    index("games_by_pupil").on(table.pupil),
    index("games_by_occasion").on(table.occasion),
    index("games_by_day").on(table.touchedDay),
  ],
);

export const races = pgTable(
  "races",
  {
    code: text("code").primaryKey(),
    host: text("host").notNull(),
    classId: text("class_id").references(() => classes.id, { onDelete: "cascade" }),
    open: flag("open").default(false),
    limitMs: integer("limit_ms").notNull(),
    byTime: flag("by_time"),
    rounds: text("rounds").notNull(),
    version: count("version"),
    rematch: text("rematch"),
    formKey: text("form_key").unique(),
    expiresAt: milliseconds("expires_at").notNull(),
  },
  (table) => [index("races_by_class").on(table.classId), index("races_by_host").on(table.host)],
);

export const teams = pgTable(
  "teams",
  {
    id: text("id").primaryKey(),
    race: text("race")
      .notNull()
      .references(() => races.code, { onDelete: "cascade" }),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    enteredAt: milliseconds("entered_at").notNull(),
  },
  (table) => [index("teams_by_race").on(table.race), index("teams_by_class").on(table.classId)],
);

export const racers = pgTable(
  "racers",
  {
    id: text("id").primaryKey(),
    race: text("race")
      .notNull()
      .references(() => races.code, { onDelete: "cascade" }),
    pupil: text("pupil").references(() => pupils.id, { onDelete: "cascade" }),
    player: text("player").notNull(),
    extraMs: count("extra_ms"),
    removedFrom: integer("removed_from"),
    open: flag("open").default(false),
    joinedAt: milliseconds("joined_at").notNull(),
  },
  (table) => [
    index("racers_by_race").on(table.race),
    index("racers_by_player").on(table.player),
    index("racers_by_pupil").on(table.pupil),
  ],
);

export const sweeps = pgTable("sweeps", {
  id: integer("id").primaryKey(),
  seenAt: milliseconds("seen_at").notNull(),
});

export const names = pgTable("names", {
  owner: text("owner").unique(),
  text: text("text").notNull(),
});
