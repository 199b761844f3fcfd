import { dailyLayout } from "../klotski/daily.ts";
import { dailyDeal } from "../numbers/daily.ts";
import type { PuzzleKind } from "./kinds.ts";

/** Each puzzle's board for a day, as canonical text. Weeks count from 0, and Monday is weekday 0. */
export const DAILY_BOARDS: Record<PuzzleKind, (week: number, weekday: number) => string> = {
  klotski: dailyLayout,
  numbers: dailyDeal,
};
