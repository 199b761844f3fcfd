import * as v from "valibot";
import type { Goal } from "../board/board.ts";
import type { ClassPuzzle } from "../classroom/sets.ts";
import type { Attempt, Coaching, Notice } from "../play/attempt.ts";
import type { Clock } from "../play/clock.ts";
import { isOccasionKind, type Occasion } from "../play/occasion.ts";
import type { Position } from "../play/position.ts";
import type { Report } from "../play/report.ts";
import type { Round } from "../racing/race.ts";
import { CorruptRow } from "./failure.ts";

// The columns that hold JSON. Each schema must go on accepting whatever a released version wrote.

const distance = v.object({ length: v.number(), optimal: v.boolean() });

/** Reports and occasions gain kinds and fields often, so only their `kind` is checked. */
const withKind = v.object({ kind: v.string() });
const report = v.custom<Report>((entry) => v.is(withKind, entry));

export const readOccasion: (text: string) => Occasion = jsonColumn(
  "games.occasion",
  v.custom<Occasion>((entry) => v.is(withKind, entry) && isOccasionKind(entry.kind)),
);

const notice = v.object({
  reports: v.array(report),
  last: v.optional(report),
  focus: v.optional(v.string()),
  at: v.number(),
} satisfies Record<keyof Notice, v.GenericSchema>);

const cell = v.object({ x: v.number(), y: v.number() });
const goal = v.object({
  pieces: v.array(
    v.object({
      ...cell.entries,
      w: v.number(),
      h: v.number(),
      cells: v.optional(v.array(cell)),
      name: v.optional(v.string()),
      like: v.optional(v.string()),
    }),
  ),
  gaps: v.array(cell),
});

export const readGoal: (text: string) => Goal = jsonColumn("games.goal", goal);

const coaching = v.object({
  plan: v.optional(v.object({ text: v.string(), ...distance.entries, places: v.string() })),
  followed: v.optional(v.array(v.object({ places: v.string(), text: v.string() }))),
  hint: v.optional(v.object({ move: v.string(), remaining: v.optional(v.number()) })),
  stage: v.optional(
    v.object({
      goal,
      tiles: v.array(v.string()),
      technique: v.optional(v.string()),
      text: v.string(),
      length: v.number(),
      places: v.string(),
    }),
  ),
  asked: v.optional(v.number()),
  par: v.nullish(distance),
} satisfies Record<keyof Coaching, v.GenericSchema>);

const abandoned = v.object({
  places: v.string(),
  done: v.string(),
  undone: v.string(),
  moves: v.number(),
  steps: v.number(),
  helped: v.boolean(),
  firstAttempt: v.boolean(),
  splits: v.array(v.number()),
  clock: v.object({
    elapsedMs: v.number(),
    actedAt: v.nullable(v.number()),
    seenMs: v.number(),
    claimedMs: v.number(),
    inputAt: v.nullable(v.number()),
    waitedMs: v.optional(v.number(), 0),
    untimed: v.boolean(),
  }),
});

type Details = Pick<Attempt, "splits" | "reached" | "abandoned" | "notice" | "coaching"> &
  Pick<Position, "selected"> &
  Pick<Clock, "inputAt" | "waitedMs"> &
  Partial<Pick<Clock, "seenMs" | "claimedMs">>;

/** Every field may be missing, as it is once only a win's result is kept. */
export const readDetails: (text: string) => Details = jsonColumn<Details>(
  "games.details",
  v.object({
    selected: v.nullish(v.number(), null),
    seenMs: v.optional(v.number()),
    claimedMs: v.optional(v.number()),
    inputAt: v.nullish(v.number(), null),
    waitedMs: v.optional(v.number(), 0),
    splits: v.nullish(v.array(v.number()), []),
    reached: v.nullish(v.array(v.number()), []),
    abandoned: v.nullish(abandoned, null),
    notice: v.nullish(notice, null),
    coaching: v.optional(coaching, {}),
  }),
);

const classPuzzle = v.object({
  slot: v.optional(v.number()),
  board: v.string(),
  par: v.optional(distance),
  name: v.optional(v.string()),
  exercise: v.optional(v.string()),
} satisfies Record<keyof ClassPuzzle, v.GenericSchema>);

export const readClassPuzzles: (text: string) => ClassPuzzle[] = jsonColumn(
  "sets.puzzles",
  v.pipe(
    v.array(classPuzzle),
    // Version 0.1.0 numbered a class's puzzles by their order alone.
    v.transform((puzzles) => puzzles.map((puzzle, index) => ({ ...puzzle, slot: puzzle.slot ?? index }))),
  ),
);

export const readRounds: (text: string) => Round[] = jsonColumn(
  "races.rounds",
  v.array(
    v.object({
      board: v.string(),
      name: v.optional(v.string()),
      fresh: v.optional(v.string()),
      startsAt: v.optional(v.number()),
      endedAt: v.optional(v.number()),
    } satisfies Record<keyof Round, v.GenericSchema>),
  ),
);

/** The messages of JSON.parse and valibot quote the stored text, so neither is passed on. */
function jsonColumn<T>(column: string, schema: v.GenericSchema<unknown, T>): (text: string) => T {
  return (text) => {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new CorruptRow(column, "not JSON");
    }
    const result = v.safeParse(schema, json, { abortEarly: true });
    if (result.success) return result.output;
    throw new CorruptRow(column, `unexpected value at ${v.getDotPath(result.issues[0]) ?? "the top level"}`);
  };
}
