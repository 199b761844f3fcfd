import { type Daily, dailyOccasion } from "../../learning/daily.ts";
import type { Day } from "../../learning/daily-calendar.ts";
import { type DailyEntry, dailyToPlay, firstWin, type Streak } from "../../learning/daily-results.ts";
import { sameOccasion } from "../../play/occasion.ts";
import { DAILY_KINDS } from "../../puzzles/registry/daily.ts";
import { myGames } from "../games/my-games.ts";
import type { Actor, Services } from "../services.ts";
import { currentStreak } from "./today.ts";

export interface DayFacts {
  entries: DailyEntry[];
  next?: Daily;
  streak: Streak;
}

/** How the actor stands at each of a day's puzzles. Other people's results come only with a win. */
export async function describeDay(services: Services, actor: Actor, day: Day, zone: string): Promise<DayFacts> {
  const games = await myGames(services, actor);
  const entries = DAILY_KINDS.map(async (kind) => {
    const occasion = dailyOccasion({ day, kind });
    const win = firstWin(games, { day, kind });
    const tallies = win ? await services.store.daily.tallies(occasion) : [];
    const underWay = !win && games.some((game) => sameOccasion(game.occasion, occasion));
    return { day, kind, underWay, result: win && tallies.length ? { win, tallies } : undefined };
  });
  return {
    entries: await Promise.all(entries),
    next: dailyToPlay(games, day),
    streak: currentStreak(services, games, zone),
  };
}
