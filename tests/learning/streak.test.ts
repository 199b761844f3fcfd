import { expect, test } from "vitest";
import { countsUntil } from "../../src/actions/daily/start-daily.ts";
import { endOf } from "../../src/actions/daily/time-zones.ts";
import { currentStreak, today } from "../../src/actions/daily/today.ts";
import { dailyOccasion, readOpenDay } from "../../src/learning/daily.ts";
import { readDay, writeDay } from "../../src/learning/daily-calendar.ts";
import { seeded } from "../../src/puzzles/random.ts";

const HOUR = 3_600_000;
const ZONES = [
  "UTC",
  "Pacific/Pago_Pago",
  "America/Los_Angeles",
  "Europe/London",
  "Asia/Kathmandu",
  "Asia/Shanghai",
  "Pacific/Kiritimati",
];
const DATES = new Map(ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat("sv", { timeZone })]));

/** The rule of version 0.2.0: days in a row on which that day's puzzle was won before midnight in the site's zone. */
function releasedStreak(games, timeZone, now) {
  const dayAt = (ms) => readDay(DATES.get(timeZone).format(ms));
  const inTime = games.filter(({ day, actedAt }) => dayAt(actedAt) <= day);
  const days = new Set(inTime.map(({ day }) => day));
  const last = days.has(dayAt(now)) ? dayAt(now) : dayAt(now) - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

function wonGame(day, actedAt, until) {
  return { day, occasion: dailyOccasion({ day, kind: "easy" }), won: true, actedAt, countsUntil: until };
}

test("no streak is shorter than by the released rule, and neither travel nor a win shortens one", () => {
  let [longest, lengthened] = [0, 0];
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    // The weeks that follow include the changes to summer time.
    let now = Date.UTC(2026, 2, pick([1, 22]));
    const services = { timeZone: pick(ZONES), clock: () => now };
    const games = [];
    const upgradeAt = pick([0, 5, 10]);
    let zone = services.timeZone;
    const length = () => currentStreak(services, games, zone).length;

    for (let visit = 0; visit < 20; visit++) {
      const where = `seed ${seed}, visit ${visit}`;
      now += Math.floor(random() * 36 * HOUR);
      const [before, released] = [length(), releasedStreak(games, services.timeZone, now)];
      expect(before, where).toBeGreaterThanOrEqual(released);
      if (before > released) lengthened++;

      // Mostly today's puzzle, and sometimes that of a link to yesterday's or tomorrow's.
      const day = today(services, zone) + pick([0, 0, 0, 0, 0, 0, -1, 1]);
      if (readOpenDay(writeDay(day), now).problem) continue;
      games.push(wonGame(day, now, visit < upgradeAt ? null : countsUntil(day, zone, now)));
      expect(length(), where).toBeGreaterThanOrEqual(before);
      longest = Math.max(longest, length());

      // The streak is looked at again some hours later, before and after a change of zone.
      const mayTravel = visit >= upgradeAt - 1 && day === today(services, zone);
      if (!mayTravel || random() > 0.3) continue;
      now += Math.floor(random() * 48 * HOUR);
      const atHome = length();
      zone = pick(ZONES);
      expect(length(), where).toBeGreaterThanOrEqual(atHome);
    }
  }
  expect(longest).toBeGreaterThan(10);
  expect(lengthened).toBeGreaterThan(50);
});

test.each(ZONES)("a day missed in %s ends the streak, and tomorrow's puzzle waits for its day", (zone) => {
  const monday = readDay("2026-03-02");
  const noon = (day) => endOf(zone, day) - 12 * HOUR;
  const won = (day, on = day) => wonGame(day, noon(on), countsUntil(day, zone, noon(on)));
  const length = (games, day) => currentStreak({ timeZone: zone, clock: () => noon(day) }, games, zone).length;
  expect(length([won(monday), won(monday + 1), won(monday + 3)], monday + 3)).toBe(1);
  const early = [won(monday), won(monday + 1, monday)];
  expect([0, 1, 2, 3].map((days) => length(early, monday + days))).toEqual([1, 2, 2, 0]);
});

test.each([
  ["America/Los_Angeles", "2026-03-07", "2026-03-08T08:00Z"],
  ["America/Los_Angeles", "2026-03-08", "2026-03-09T07:00Z"],
  ["Pacific/Auckland", "2026-04-04", "2026-04-04T11:00Z"],
  ["America/St_Johns", "2026-01-01", "2026-01-02T03:30Z"],
])("in %s, %s ends at %s", (zone, date, time) => {
  expect(endOf(zone, readDay(date))).toBe(Date.parse(time));
});
