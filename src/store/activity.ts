import { and, count, eq, gt, inArray, sql, sum } from "drizzle-orm";
import type { Pupil } from "../classroom/class.ts";
import type { LastSeen } from "../classroom/presence.ts";
import type { ClassGame } from "../classroom/progress.ts";
import type { Totals } from "../classroom/ranking.ts";
import type { ClassCounters } from "../classroom/reports.ts";
import type { Database } from "./database.ts";
import { pupilColumns } from "./pupils.ts";
import { summariesWhere } from "./summaries.ts";

/** A pupil from version 0.1.0 has no totals until they next win. */
export type PupilActivity = Pupil & LastSeen & { changes: number; totals?: Totals };

/** What pupils are doing, for the teacher's table and the ranking. */
export interface ActivityStore {
  /** Records that a pupil is here, at a puzzle or (with null) at none yet. After a win, it takes their new totals. */
  touch(pupil: string, slot: number | null, now: number, totals?: Totals): Promise<void>;
  /** Records that a pupil has signed out. */
  leave(pupil: string): Promise<void>;
  setTotals(pupil: string, totals: Totals): Promise<void>;
  counters(by: "secretHash" | "code", value: string, now: number): Promise<ClassCounters | undefined>;
  ofClass(classId: string): Promise<PupilActivity[]>;
  gamesAt(pupils: string[], slots: number[]): Promise<ClassGame[]>;
}

export function activityStore(database: Database): ActivityStore {
  const { db, tables } = database;
  const { classes, pupils, games } = tables;
  // Every poll asks for these, so they are built once.
  const countersBy = (column: "secretHash" | "code") =>
    db
      .select({
        id: classes.id,
        version: classes.version,
        pupils: count(pupils.id),
        changes: sum(pupils.changes).mapWith(Number),
        solved: sum(pupils.solved).mapWith(Number),
      })
      .from(classes)
      .leftJoin(pupils, eq(pupils.classId, classes.id))
      .where(and(eq(classes[column], sql.placeholder("value")), gt(classes.expiresAt, sql.placeholder("now"))))
      .groupBy(classes.id)
      .prepare(`counters_by_${column}`);
  const counters = { secretHash: countersBy("secretHash"), code: countersBy("code") };

  return {
    async touch(pupil, slot, now, totals) {
      const seen = { ...totals, seenAt: now, slot, changes: sql`${pupils.changes} + 1` };
      await db.update(pupils).set(seen).where(eq(pupils.id, pupil));
    },
    async leave(pupil) {
      await db
        .update(pupils)
        .set({ seenAt: null, changes: sql`${pupils.changes} + 1` })
        .where(eq(pupils.id, pupil));
    },
    async setTotals(pupil, totals) {
      await db.update(pupils).set(totals).where(eq(pupils.id, pupil));
    },
    async counters(by, value, now) {
      const [row] = await counters[by].execute({ value, now });
      return row && { ...row, changes: row.changes ?? 0, solved: row.solved ?? 0 };
    },
    async ofClass(classId) {
      const { changes, seenAt, slot, solved, helped, overPar, untimed, solvedMs } = pupils;
      const rows = await db
        .select({ ...pupilColumns(tables), changes, seenAt, slot, solved, helped, overPar, untimed, solvedMs })
        .from(pupils)
        .where(eq(pupils.classId, classId));
      return rows.map(({ solved, helped, overPar, untimed, solvedMs, ...pupil }) => ({
        ...pupil,
        totals:
          solved === null
            ? undefined
            : { solved, helped: helped ?? 0, overPar: overPar ?? 0, untimed, solvedMs: solvedMs ?? 0 },
      }));
    },
    async gamesAt(wanted, slots) {
      if (wanted.length === 0 || slots.length === 0) return [];
      return await summariesWhere(database, and(inArray(games.pupil, wanted), inArray(games.slot, slots)));
    },
  };
}
