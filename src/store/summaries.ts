import { desc, type SQL } from "drizzle-orm";
import type { ClassGame } from "../classroom/progress.ts";
import { levelAtStake } from "../play/score.ts";
import type { Database } from "./database.ts";
import { occasionIn } from "./game-rows.ts";

/** The summaries of some games, the last touched first. Their histories are not read. */
export async function summariesWhere(
  { db, tables: { games } }: Database,
  which: SQL | undefined,
): Promise<ClassGame[]> {
  const { id, player, start, goal, occasion, pupil, slot, racer, places, moves, steps } = games;
  const { won, helped, firstAttempt, elapsedMs, actedAt, untimed, effort, restarts, countsUntil } = games;
  const result = { won, helped, firstAttempt, elapsedMs, actedAt, untimed, effort, restarts, countsUntil };
  const rows = await db
    .select({
      id,
      player,
      start,
      goal,
      occasion,
      pupil,
      slot,
      racer,
      places,
      moves,
      steps,
      ...result,
      putAside: games.putAside,
      touchedDay: games.touchedDay,
    })
    .from(games)
    .where(which)
    .orderBy(desc(games.touchedAt));
  return rows.map(({ goal, touchedDay, ...row }) => {
    const game = { ...row, occasion: occasionIn(row), resultOnly: touchedDay === null };
    return { ...game, level: levelAtStake({ ...game, hasPartialGoal: goal !== null }) };
  });
}
