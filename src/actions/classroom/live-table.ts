import { type Class, inRosterOrder } from "../../classroom/class.ts";
import { presenceOf, stuckAt } from "../../classroom/presence.ts";
import { type LiveTable, pickSet } from "../../classroom/reports.ts";
import type { ClassCounters, PupilActivity } from "../../store/activity.ts";
import { digest, isCurrent, readStamp, writeStamp } from "../live-stamp.ts";
import type { Services } from "../services.ts";
import { loadStandings } from "./class-progress.ts";
import { classIdOf } from "./find-class.ts";
import { classRanking } from "./totals.ts";

/** How long a table waits for the solver's distances. */
const WAIT_MS = 600;
const ROW_DIGEST_LENGTH = 5;
/** In the stamp, this stands for a row that must be sent again. */
const PROVISIONAL = "?";
/** In the stamp, this follows a flagged row, so that the list of names needs no games. */
const STUCK = "!";

function stateOf(counters: ClassCounters | undefined): string {
  return digest([counters?.id, counters?.version, counters?.pupils, counters?.changes]);
}

/** Whether a teacher's page with this stamp is up to date, by one query. */
export async function tableIsCurrent({ store, clock }: Services, secret: string, stamp: string): Promise<boolean> {
  const counters = await store.activity.counters("id", classIdOf(secret), clock());
  return counters !== undefined && isCurrent(stamp, stateOf(counters), clock());
}

/** Rows that a page already has keep their order, and newcomers follow them. */
function inPageOrder(pupils: PupilActivity[], places: number[]): PupilActivity[] {
  const lines = new Map(places.map((place, line) => [place, line]));
  const lineOf = ({ place }: PupilActivity) => lines.get(place) ?? places.length;
  return inRosterOrder(pupils).sort((a, b) => lineOf(a) - lineOf(b));
}

/** The table of one set. Given the stamp of a page, it holds only what that page lacks. */
export async function liveTable(
  services: Services,
  shown: Class,
  asked: { set?: string; stamp?: string },
): Promise<LiveTable> {
  const { store, clock } = services;
  const now = clock();
  const seen = readStamp(asked.stamp ?? "");
  // The counters are read first, so that a change made meanwhile is caught by the next poll.
  const counters = await store.activity.counters("id", shown.id, now);
  const sets = await store.sets.ofClass(shown.id);
  const pupils = inPageOrder(await store.activity.ofClass(shown.id), [...seen.rows.keys()]);
  const set = pickSet(sets, asked.set);
  const columns = { puzzles: set?.puzzles ?? [], current: set === pickSet(sets) };

  const frame = digest([shown.version, set?.id]);
  const whole = frame !== seen.frame || pupils.filter(({ place }) => seen.rows.has(place)).length < seen.rows.size;
  const rowDigest = (pupil: PupilActivity) =>
    digest([pupil.id, pupil.changes, presenceOf(pupil, now).presence], ROW_DIGEST_LENGTH);
  const stale = pupils.filter((pupil) => whole || !seen.rows.get(pupil.place)?.startsWith(rowDigest(pupil)));
  const standingsOf = await loadStandings(services, stale, columns.puzzles, WAIT_MS);

  const marks = new Map(pupils.map(({ place }) => [place, seen.rows.get(place) ?? ""]));
  let until = Math.min(Number.MAX_SAFE_INTEGER, ...pupils.map((pupil) => presenceOf(pupil, now).until));
  // The class was changed after it was read, so this table is already out of date.
  if (counters?.version !== shown.version) until = now;
  const rows = stale.map((pupil) => {
    const standings = standingsOf(pupil.id);
    const stuck = stuckAt(pupil, columns, standings, now);
    const provisional = standings.some((standing) => standing?.provisional);
    if (provisional) until = now;
    marks.set(pupil.place, (provisional ? PROVISIONAL : rowDigest(pupil)) + (stuck === undefined ? "" : STUCK));
    return { pupil, standings, stuck, added: !seen.rows.has(pupil.place) };
  });

  const ranks = await classRanking(services, shown, pupils);
  const stamp = { state: stateOf(counters), until, frame, ranks: digest(ranks ?? null), rows: marks };
  return {
    sets,
    set,
    whole,
    rows,
    joined: pupils.length,
    stuckNames: pupils.filter(({ place }) => marks.get(place)?.endsWith(STUCK)).map(({ name }) => name),
    ranks: whole || stamp.ranks !== seen.ranks ? ranks : undefined,
    stamp: writeStamp(stamp),
  };
}
