import type { ClassCounters } from "../classroom/reports.ts";
import type { RaceState } from "../racing/heat.ts";
import { stampFor } from "./polling.ts";

/** The stamp of the teacher's table. Its notes say until when it holds if nobody acts, and when the page was opened. */
export function tableStamp(counters: ClassCounters | undefined, trueUntil: number, openedAt: number): string {
  return stampFor([counters], trueUntil, openedAt);
}

/** The projector shows no moves, so they are left out. The class's id is included so that polls cannot guess codes. */
export function projectorStamp(counters: ClassCounters | undefined): string {
  return stampFor({ ...counters, changes: 0 });
}

/** A pupil's class page keeps only its offer of a race up to date. Here too, the id stops polls from guessing codes. */
export function offerStamp(classId: string, state: RaceState | undefined): string {
  return stampFor([classId, state?.race.code, state?.race.title, state?.phase === "finished"]);
}
