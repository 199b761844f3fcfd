import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

const flag = (name: string) => integer(name, { mode: "boolean" }).notNull();
const count = (name: string) => integer(name).notNull().default(0);

export const players = sqliteTable(
  "players",
  {
    id: text("id").primaryKey(),
    generation: integer("generation").notNull(),
    /** A keyed digest of the personal code; null once it is void. */
    codeHash: text("code_hash").unique(),
    knowsCode: flag("knows_code"),
    replacedBy: text("replaced_by"),
    mergedInto: text("merged_into"),
    lostSeat: text("lost_seat", { enum: ["removed", "merged", "classEnded"] }),
    touchedAt: integer("touched_at").notNull(),
  },
  (table) => [index("players_by_merge").on(table.mergedInto)],
);

export const classes = sqliteTable("classes", {
  id: text("id").primaryKey(),
  code: text("code").notNull().unique(),
  /** A digest of the teacher's secret, which is itself never stored. */
  secretHash: text("secret_hash").unique(),
  hints: flag("hints"),
  ranking: flag("ranking"),
  locked: flag("locked"),
  byTime: flag("by_time").default(false),
  pickingUntil: integer("picking_until").notNull().default(0),
  expiresAt: integer("expires_at").notNull(),
  version: count("version"),
  /** The slot of the next puzzle to be set. */
  nextSlot: count("next_slot"),
});

export const sets = sqliteTable(
  "sets",
  {
    id: text("id").primaryKey(),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    /** Orders the sets: a slot that was taken when this one was added, or last brought forward. */
    position: integer("position").notNull(),
    title: text("title").notNull(),
    hidden: flag("hidden"),
    puzzles: text("puzzles").notNull(),
  },
  (table) => [index("sets_by_class").on(table.classId)],
);

export const pupils = sqliteTable(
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
    joinedAt: integer("joined_at").notNull().default(0),
    /** Counts whatever changes this pupil's row of the teacher's table. */
    changes: count("changes"),
    /** When the pupil last did anything, and at which puzzle. */
    seenAt: integer("seen_at"),
    slot: integer("slot"),
    /** Totals for the ranking, so that it reads no games. Null until a pupil from version 0.1.0 next wins. */
    solved: integer("solved"),
    helped: integer("helped"),
    untimed: count("untimed"),
    overPar: integer("over_par"),
    solvedMs: integer("solved_ms"),
  },
  (table) => [
    index("pupils_by_class").on(table.classId),
    index("pupils_by_player").on(table.player),
    index("pupils_by_holder").on(table.holder),
  ],
);

export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    player: text("player").notNull(),
    /** The start, as canonical text. */
    start: text("start").notNull(),
    /** Null where the goal is the whole puzzle's. */
    goal: text("goal"),
    /** As `writeOccasion` writes it, without the three fields that have columns below. */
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
    elapsedMs: integer("elapsed_ms").notNull(),
    actedAt: integer("acted_at"),
    untimed: flag("untimed").default(false),
    countsUntil: integer("counts_until"),
    /** Set when the player puts the game aside, and cleared by its next turn. */
    putAside: flag("put_aside").default(false),
    done: text("done").notNull(),
    undone: text("undone").notNull(),
    /** The rest of the attempt, which no query looks into, as JSON. */
    details: text("details").notNull().default("{}"),
    rev: integer("rev").notNull(),
    writeId: count("write_id"),
    lastRequest: text("last_request").notNull(),
    /** These two are null in a game that version 0.1.0 stored. */
    movedRev: integer("moved_rev"),
    movedRequest: text("moved_request"),
    touchedAt: integer("touched_at").notNull(),
    /** The day from which the game's age is counted, for expiry. Null once only a win's result is left. */
    touchedDay: integer("touched_day"),
  },
  (table) => [
    index("games_by_player").on(table.player),
    index("games_by_pupil").on(table.pupil),
    index("games_by_occasion").on(table.occasion),
    index("games_by_day").on(table.touchedDay),
  ],
);

export const races = sqliteTable(
  "races",
  {
    code: text("code").primaryKey(),
    host: text("host").notNull(),
    classId: text("class_id").references(() => classes.id, { onDelete: "cascade" }),
    /** Whether other classes may be entered in this class's race. */
    open: flag("open").default(false),
    limitMs: integer("limit_ms").notNull(),
    byTime: flag("by_time"),
    rounds: text("rounds").notNull(),
    /** Counts the changes to the race and its racers, and the finishes. */
    version: count("version"),
    /** The code of the race that follows this one. */
    rematch: text("rematch"),
    /** Stands for the form that made the race, so that sending it twice makes one. */
    formKey: text("form_key").unique(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("races_by_class").on(table.classId), index("races_by_host").on(table.host)],
);

/**
 * The classes whose pupils may join a race. The class that holds the race is one of them. When a row is deleted, as it is
 * with its class, a trigger raises the race's version.
 */
export const teams = sqliteTable(
  "teams",
  {
    id: text("id").primaryKey(),
    race: text("race")
      .notNull()
      .references(() => races.code, { onDelete: "cascade" }),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    enteredAt: integer("entered_at").notNull(),
  },
  (table) => [index("teams_by_race").on(table.race), index("teams_by_class").on(table.classId)],
);

export const racers = sqliteTable(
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
    joinedAt: integer("joined_at").notNull(),
  },
  (table) => [
    index("racers_by_race").on(table.race),
    index("racers_by_player").on(table.player),
    index("racers_by_pupil").on(table.pupil),
  ],
);

export const sweeps = sqliteTable("sweeps", {
  id: integer("id").primaryKey(),
  seenAt: integer("seen_at").notNull(),
});

/** The names of classes, pupils, races and racers. names.ts says why they are kept apart. */
export const names = sqliteTable("names", {
  /** The id of the class, pupil or racer, or the race's code. */
  owner: text("owner").unique(),
  text: text("text").notNull(),
});
