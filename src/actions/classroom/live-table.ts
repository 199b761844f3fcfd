import { type Class, inRosterOrder } from "../../classroom/class.ts";
import { needOf, presenceOf } from "../../classroom/presence.ts";
import { type ClassCounters, type LiveTable, type PupilRow, pickSet } from "../../classroom/reports.ts";
import type { Services } from "../services.ts";
import { loadProgress, PAGE_WAIT_MS } from "./class-progress.ts";
import { hashOfSecret } from "./find-class.ts";
import { classRanking } from "./totals.ts";

/** The teacher's table of one set. Pupils who joined after the page was opened come last, so that no row moves. */
export async function liveTable(services: Services, shown: Class, setId: string, openedAt: number): Promise<LiveTable> {
  const { store, clock } = services;
  const now = clock();
  const sets = await store.sets.ofClass(shown.id);
  const pupils = inRosterOrder(await store.activity.ofClass(shown.id)).sort(
    (a, b) => Math.max(a.joinedAt, openedAt) - Math.max(b.joinedAt, openedAt),
  );
  const set = pickSet(sets, setId);
  const puzzles = set?.puzzles ?? [];
  const present = pupils.filter((pupil) => presenceOf(pupil, now).presence !== "absent");
  // A pupil may be stuck in another set than the one on show.
  const elsewhere = sets
    .flatMap((other) => (other === set ? [] : other.puzzles))
    .filter(({ slot }) => present.some((pupil) => pupil.slot === slot));
  const all = [...puzzles, ...elsewhere];
  const progressFor = await loadProgress(services, pupils, all, PAGE_WAIT_MS);
  const rows = pupils.map((pupil): PupilRow => {
    const progress = progressFor(pupil.id);
    const tasks = all.map((puzzle, i) => ({ puzzle, progress: progress[i] }));
    const toDo = set === pickSet(sets) ? tasks.slice(0, puzzles.length) : [];
    const { presence } = presenceOf(pupil, now);
    const need = needOf(
      presence,
      tasks.find(({ puzzle }) => puzzle.slot === pupil.slot),
      toDo,
    );
    return { pupil, byPuzzle: progress.slice(0, puzzles.length), presence, seenAt: pupil.seenAt, need };
  });
  const awaitsSolver = rows.some(({ byPuzzle }) => byPuzzle.some((progress) => progress?.provisional));
  const presenceChanges = pupils.map((pupil) => presenceOf(pupil, now).until);
  const trueUntil = awaitsSolver ? now : Math.min(Number.MAX_SAFE_INTEGER, ...presenceChanges);
  return { sets, set, rows, ranks: await classRanking(services, shown, pupils), trueUntil };
}

/** What a poll compares, to learn by one query whether anything has happened in a class. */
export function classCounters(
  { store, clock }: Services,
  which: { secret: string } | { code: string },
): Promise<ClassCounters | undefined> {
  return "secret" in which
    ? store.activity.counters("secretHash", hashOfSecret(which.secret), clock())
    : store.activity.counters("code", which.code.toUpperCase(), clock());
}

/** Read these counters before the page's content, so that the next poll catches any change made in between. */
export async function countersBefore(services: Services, { code, version }: Class): Promise<ClassCounters | undefined> {
  const counters = await classCounters(services, { code });
  return counters && { ...counters, version };
}
