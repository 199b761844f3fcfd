import { and, count, eq } from "drizzle-orm";
import type { Tally } from "../learning/daily-results.ts";
import { type OccasionOf, writeOccasion } from "../play/occasion.ts";
import type { Database } from "./database.ts";

export interface DailyStore {
  /** The wins of a day's puzzle, counted by effort and help. No player is named. */
  tallies(occasion: OccasionOf<"daily">): Promise<Tally[]>;
}

export function dailyStore({ db, tables: { games } }: Database): DailyStore {
  const { effort, helped } = games;
  return {
    async tallies(occasion) {
      return await db
        .select({ effort, helped, players: count() })
        .from(games)
        .where(and(eq(games.occasion, writeOccasion(occasion)), eq(games.won, true)))
        .groupBy(effort, helped);
    },
  };
}
