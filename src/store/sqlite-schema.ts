import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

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
    touchedAt: integer("touched_at").notNull(),
  },
  (table) => [index("players_by_merge").on(table.mergedInto)],
);

export const classes = sqliteTable("classes", {
  id: text("id").primaryKey(),
  code: text("code").notNull().unique(),
  title: text("title").notNull(),
  hints: flag("hints"),
  ranking: flag("ranking"),
  locked: flag("locked"),
  byTime: flag("by_time").default(false),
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
    /** Unique in the class and below MOST_SETS, which holds that limit when two are added at once. */
    place: integer("place").notNull(),
    /** Orders the sets: the first slot that this one was given. */
    position: integer("position").notNull(),
    title: text("title").notNull(),
    hidden: flag("hidden"),
    puzzles: text("puzzles").notNull(),
  },
  (table) => [uniqueIndex("sets_by_place").on(table.classId, table.place)],
);

export const pupils = sqliteTable(
  "pupils",
  {
    id: text("id").primaryKey(),
    classId: text("class_id")
      .notNull()
      .references(() => classes.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    nameKey: text("name_key").notNull(),
    player: text("player").notNull(),
    released: flag("released"),
    place: count("place"),
    position: integer("position"),
    joinKey: text("join_key"),
    /** Counts whatever changes this pupil's row of the teacher's table. */
    changes: count("changes"),
    /** When the pupil last did anything, and at which puzzle. */
    seenAt: integer("seen_at"),
    slot: integer("slot"),
    /** Totals for the ranking, so that it reads no games. Null until a pupil from version 0.1.0 next wins. */
    solved: integer("solved"),
    helped: integer("helped"),
    overPar: integer("over_par"),
    solvedMs: integer("solved_ms"),
  },
  (table) => [
    uniqueIndex("pupils_by_name").on(table.classId, table.nameKey),
    uniqueIndex("pupils_by_place").on(table.classId, table.place),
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
    notice: text("notice"),
    coaching: text("coaching").notNull(),
    undone: text("undone").notNull(),
    done: text("done").notNull(),
    effort: count("effort"),
    restarts: count("restarts"),
    // A game stored by version 0.1.0 has nulls in these.
    movedRev: integer("moved_rev"),
    movedRequest: text("moved_request"),
    seenMs: integer("seen_ms"),
    claimedMs: integer("claimed_ms"),
    inputAt: integer("input_at"),
    abandoned: text("abandoned"),
    goal: text("goal"),
    context: text("context"),
    writeId: count("write_id"),
    challengeMs: integer("challenge_ms"),
    startedAt: integer("started_at"),
    splits: text("splits"),
    reached: text("reached"),
    untimed: flag("untimed").default(false),
  },
  (table) => [
    index("games_by_player").on(table.player),
    index("games_by_pupil").on(table.pupil),
    index("games_by_context").on(table.context),
    index("games_by_day").on(table.touchedDay),
  ],
);

export const races = sqliteTable(
  "races",
  {
    code: text("code").primaryKey(),
    host: text("host").notNull(),
    classId: text("class_id").references(() => classes.id, { onDelete: "cascade" }),
    limitMs: integer("limit_ms").notNull(),
    byTime: flag("by_time"),
    rounds: text("rounds").notNull(),
    /** Counts the changes to the race and its racers, and the finishes. */
    version: count("version"),
    /** The code of the race that follows this one. */
    rematch: text("rematch"),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("races_by_class").on(table.classId), index("races_by_host").on(table.host)],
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
    name: text("name").notNull(),
    nameKey: text("name_key").notNull(),
    place: integer("place").notNull(),
    extraMs: count("extra_ms"),
    joinedAt: integer("joined_at").notNull(),
  },
  (table) => [
    uniqueIndex("racers_by_name").on(table.race, table.nameKey),
    uniqueIndex("racers_by_place").on(table.race, table.place),
    index("racers_by_player").on(table.player),
    index("racers_by_pupil").on(table.pupil),
  ],
);

export const sweeps = sqliteTable("sweeps", {
  id: integer("id").primaryKey(),
  seenAt: integer("seen_at").notNull(),
  sweptTo: integer("swept_to"),
});
