import { excerpt, type Result } from "../board/problem.ts";
import { DAY_MS } from "../play/clock.ts";
import type { Occasion, OccasionOf } from "../play/occasion.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { DAILY_BOARDS, type DailyKind } from "../puzzles/registry/daily.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { type Day, dayFrom, readDay, weekdayOf, writeDay } from "./daily-calendar.ts";

/** One of a day's puzzles. */
export interface Daily {
  day: Day;
  kind: DailyKind;
}

export type DayProblem = { code: "badDate"; text: string } | { code: "tooEarly" | "notYet"; day: Day };

export const FIRST_DAY: Day = dayFrom({ year: 2026, month: 1, date: 1 });
const FIRST_MONDAY = FIRST_DAY - weekdayOf(FIRST_DAY);
/** A day begins first in Kiribati, at UTC+14. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** A day has puzzles once it has begun anywhere on earth, so that a link from any server opens on every other. */
export function readOpenDay(text: string, now: number): Result<Day, DayProblem> {
  const day = readDay(text);
  if (day === undefined) return { problem: { code: "badDate", text: excerpt(text) } };
  if (day < FIRST_DAY) return { problem: { code: "tooEarly", day } };
  return day * DAY_MS > now + EARLIEST_ZONE_MS ? { problem: { code: "notYet", day } } : { value: day };
}

export function dailySetup({ day, kind }: Daily): Setup {
  return openBoard(DAILY_BOARDS[kind](Math.floor((day - FIRST_MONDAY) / 7), weekdayOf(day)));
}

export function dayPath(day: Day): string {
  return `/daily/${writeDay(day)}`;
}

export function dailyPath({ day, kind }: Daily): string {
  return `${dayPath(day)}/${kind}`;
}

export function dailyOccasion({ day, kind }: Daily, replay = false): OccasionOf<"daily"> {
  return { kind: "daily", date: writeDay(day), puzzle: kind, replay };
}

/** Which day's puzzle a game is, if any. */
export function dailyOf({ occasion }: { occasion: Occasion }): (Daily & { replay: boolean }) | undefined {
  if (occasion.kind !== "daily") return undefined;
  const day = readDay(occasion.date);
  return day === undefined ? undefined : { day, kind: occasion.puzzle, replay: occasion.replay };
}
