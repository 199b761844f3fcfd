import { FIRST_DAY } from "../../learning/daily.ts";
import { type Day, dayFrom } from "../../learning/daily-calendar.ts";
import { type Streak, streakOf } from "../../learning/daily-results.ts";
import type { GameSummary } from "../../play/summary.ts";
import type { Services } from "../services.ts";

/** Making a format costs far more than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

function dayAt({ timeZone = "UTC" }: Services, ms: number): Day {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone });
  formats.set(timeZone, format);
  const parts = format.formatToParts(ms);
  const [year, month, date] = ["year", "month", "day"].map((name) =>
    Number(parts.find(({ type }) => type === name)?.value),
  );
  return dayFrom({ year, month, date });
}

/** The date in the site's time zone. A computer whose clock is years behind gets the first day. */
export function today(services: Services): Day {
  return Math.max(dayAt(services, services.clock()), FIRST_DAY);
}

export function currentStreak(services: Services, games: readonly GameSummary[]): Streak {
  return streakOf(games, today(services), (ms) => dayAt(services, ms));
}
