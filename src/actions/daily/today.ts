import { FIRST_DAY } from "../../learning/daily.ts";
import type { Day } from "../../learning/daily-calendar.ts";
import type { Streak } from "../../learning/daily-results.ts";
import { streakOf } from "../../learning/daily-streak.ts";
import type { GameSummary } from "../../play/summary.ts";
import type { Services } from "../services.ts";
import { dayAt } from "./time-zones.ts";

export function siteZone({ timeZone = "UTC" }: Services): string {
  return timeZone;
}

/** The date in the player's time zone. A computer whose clock is years behind gets the first day. */
export function today(services: Services, zone: string): Day {
  return Math.max(dayAt(zone, services.clock()), FIRST_DAY);
}

/** `zone` is the player's time zone. */
export function currentStreak(services: Services, games: readonly GameSummary[], zone: string): Streak {
  return streakOf(games, {
    now: services.clock(),
    today: today(services, zone),
    siteDayAt: (ms) => dayAt(siteZone(services), ms),
  });
}
