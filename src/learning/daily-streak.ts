import { DAY_MS } from "../play/clock.ts";
import { countsTowards } from "../play/occasion.ts";
import type { GameSummary } from "../play/summary.ts";
import { dailyOf } from "./daily.ts";
import type { Day } from "./daily-calendar.ts";
import type { Streak } from "./daily-results.ts";

// A streak is judged by three calendars: the site's, the one that each game was begun by, and the player's present one.
// The kindest of them decides, so a change of time zone never shortens a streak. The site's is the only one known for
// games from before players had zones.

export interface Calendars {
  now: number;
  /** The player's present date. */
  today: Day;
  /** The date at a moment, in the site's time zone. */
  siteDayAt(ms: number): Day;
}

/** A win that came in time for its day. */
interface Win {
  day: Day;
  at: number;
  countsUntil: number | null;
}

export function streakOf(games: readonly GameSummary[], calendars: Calendars): Streak {
  const days = new Map<Day, boolean>();
  const wins: Win[] = [];
  for (const game of games) {
    const daily = countsTowards(game, "streak") ? dailyOf(game) : undefined;
    if (!daily || daily.replay || !game.won || game.actedAt === null) continue;
    const win = { day: daily.day, at: game.actedAt, countsUntil: game.countsUntil };
    const inTime = isWithinTime(win, win.at) || calendars.siteDayAt(win.at) <= win.day;
    days.set(win.day, inTime || !!days.get(win.day));
    if (inTime) wins.push(win);
  }
  return { today: calendars.today, length: daysInARow(wins, calendars), days };
}

function isWithinTime({ countsUntil }: Win, moment: number): boolean {
  return countsUntil !== null && moment < countsUntil;
}

function daysInARow(wins: readonly Win[], { now, today, siteDayAt }: Calendars): number {
  const latestToday = Math.max(today, siteDayAt(now));
  // A link can open tomorrow's puzzle early. Its win waits for its day.
  const isDue = (win: Win) => win.day <= latestToday || (win.countsUntil ?? Infinity) - 2 * DAY_MS <= now;
  const keepsStreakAt = (moment: number) => (win: Win) => isWithinTime(win, moment) || siteDayAt(moment) <= win.day + 1;

  const byDay = new Map<Day, Win[]>();
  for (const win of wins.filter(isDue).sort((a, b) => a.day - b.day))
    byDay.set(win.day, [...(byDay.get(win.day) ?? []), win]);

  let [run, standing] = [0, 0];
  let last: Win[] = [];
  for (const [day, next] of byDay) {
    // A player who moves east can skip a date. The streak goes on if it still stood when they next won.
    const goesOn = byDay.has(day - 1) || next.some(({ at }) => last.some(keepsStreakAt(at)));
    run = goesOn ? run + 1 : 1;
    if (today <= day + 1 || next.some(keepsStreakAt(now))) standing = Math.max(standing, run);
    last = next;
  }
  return standing;
}
