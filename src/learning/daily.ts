import { excerpt, type Result } from "../board/problem.ts";
import { DAY_MS } from "../play/clock.ts";
import { type Context, readContext } from "../play/context.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { DAILY_BOARDS } from "../puzzles/registry/daily.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "../puzzles/registry/kinds.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { type Day, dayFrom, readDay, weekdayOf, writeDay } from "./daily-calendar.ts";

/** One of a day's puzzles. */
export interface Daily {
  day: Day;
  kind: PuzzleKind;
}

export type DayProblem = { code: "badDate"; text: string } | { code: "tooEarly" | "notYet"; day: Day };

export const FIRST_DAY: Day = dayFrom({ year: 2026, month: 1, date: 1 });
const FIRST_MONDAY = FIRST_DAY - weekdayOf(FIRST_DAY);
/** A day begins first in Kiribati, at UTC+14. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;
/** Ends the context's id of a game that comes after the one that counts. */
const REPLAY = "/again";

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

/** Replays have a context of their own, so that they never reach a result, a streak or the comparison. */
export function dailyContext({ day, kind }: Daily, replay = false): Context {
  return { kind: "daily", id: `${writeDay(day)}/${kind}${replay ? REPLAY : ""}` };
}

/** The inverse of `dailyContext`, from a context's id. */
export function readDaily(id: string): (Daily & { replay: boolean }) | undefined {
  const [date, name] = id.split("/");
  const [day, kind] = [readDay(date), PUZZLE_KINDS.find((each) => each === name)];
  return day !== undefined && kind ? { day, kind, replay: id.endsWith(REPLAY) } : undefined;
}

/** Which day's puzzle a game is, if any. */
export function dailyOf(game: { context: string | null }): ReturnType<typeof readDaily> {
  const context = readContext(game.context);
  return context?.kind === "daily" ? readDaily(context.id) : undefined;
}
