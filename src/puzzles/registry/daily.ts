import { dailyLayout, easyLayout } from "../klotski/daily.ts";
import { dailyDeal } from "../numbers/daily.ts";
import { PUZZLE_KINDS } from "./kinds.ts";

/** A day's puzzles, in the order in which they are offered: an easy one, and then one of each puzzle. */
export const DAILY_KINDS = ["easy", ...PUZZLE_KINDS] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

/** Each kind's board for a day, as canonical text. Weeks count from 0, and Monday is weekday 0. */
export const DAILY_BOARDS: Record<DailyKind, (week: number, weekday: number) => string> = {
  easy: easyLayout,
  klotski: dailyLayout,
  numbers: dailyDeal,
};
