import { and, count, eq } from "drizzle-orm";
import type { Tally } from "../learning/daily-results.ts";
import type { Database } from "./database.ts";

export interface DailyStore {
  /** The wins in a context, counted by effort and help. No player is named. */
  tallies(context: string): Promise<Tally[]>;
}

export function dailyStore({ db, tables: { games } }: Database): DailyStore {
  const { effort, helped } = games;
  return {
    async tallies(context) {
      return await db
        .select({ effort, helped, players: count() })
        .from(games)
        .where(and(eq(games.context, context), eq(games.won, true)))
        .groupBy(effort, helped);
    },
  };
}
