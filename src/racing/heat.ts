import { playsAs } from "../classroom/class.ts";
import { currentRound, type Race, type Racer, type Run, type Team } from "./race.ts";

// A round stores when it starts. Whether it is counting down, running or over is worked out from that, the racers'
// games and the time, so no process keeps a timer and every instance agrees.

export const COUNTDOWN_MS = 3000;
/** A slow connection is allowed this long after the signal to fetch the board. */
const LATEST_START_MS = 5000;

export interface Entry {
  racer: Racer;
  run?: Run;
}

/** A round that has been started, with those who take part in it. */
export interface Heat {
  race: Race;
  round: number;
  startsAt: number;
  entries: Entry[];
}

export function heatOf(race: Race, round: number, racers: readonly Racer[], runs: readonly Run[]): Heat | undefined {
  const { startsAt, endedAt = Number.POSITIVE_INFINITY } = race.rounds[round] ?? {};
  if (startsAt === undefined) return undefined;
  const byRacer = new Map(runs.map((run) => [run.racer, run]));
  const entries = racers
    .filter(({ joinedAt, removedFrom }) => joinedAt <= endedAt && round < (removedFrom ?? Number.POSITIVE_INFINITY))
    .map((racer) => ({ racer, run: byRacer.get(racer.id) }));
  return { race, round, startsAt, entries };
}

export function entryOf({ entries }: Heat, player: string): Entry | undefined {
  return entries.find(({ racer }) => playsAs(racer, player));
}

/**
 * A racer's clock starts at `sentAt`, when they were first sent the board. A latecomer's starts at the signal, since they
 * may have been studying the board on someone else's screen.
 */
export function clockStart({ startsAt }: Heat, { joinedAt }: Racer, sentAt: number): number {
  const isLate = joinedAt > startsAt || sentAt >= startsAt + LATEST_START_MS;
  return isLate ? startsAt : Math.max(sentAt, startsAt);
}

/** When a racer's time is up. */
export function deadlineOf(heat: Heat, { racer, run }: Entry, startedAt: number | undefined = run?.startedAt): number {
  const { endedAt = Number.POSITIVE_INFINITY } = heat.race.rounds[heat.round];
  return Math.min((startedAt ?? heat.startsAt + LATEST_START_MS) + heat.race.limitMs + racer.extraMs, endedAt);
}

/** When the last racer finished or runs out of time, unless the host has ended it sooner. */
export function endOf(heat: Heat): number {
  const doneAt = (entry: Entry) =>
    entry.run?.won ? entry.run.startedAt + entry.run.elapsedMs : deadlineOf(heat, entry);
  return heat.race.rounds[heat.round].endedAt ?? Math.max(heat.startsAt, ...heat.entries.map(doneAt));
}

/** What a racer's time left runs to: their own deadline, or the end of the round once they have finished. */
export function waitsUntil(heat: Heat, entry: Entry, startedAt: number): number {
  return entry.run?.won ? endOf(heat) : deadlineOf(heat, entry, startedAt);
}

/** Those who have neither finished nor run out of time. */
export function stillPlaying(heat: Heat, now: number): Racer[] {
  return heat.entries.filter((entry) => !entry.run?.won && now < deadlineOf(heat, entry)).map(({ racer }) => racer);
}

export type Phase = "lobby" | "countdown" | "running" | "results" | "finished";

export function phaseOf(heat: Heat | undefined, now: number): Phase {
  if (!heat) return "lobby";
  const { race, round } = heat;
  if (race.rounds[round].endedAt === undefined) {
    if (now < heat.startsAt) return "countdown";
    if (now < endOf(heat)) return "running";
  }
  return round === race.rounds.length - 1 ? "finished" : "results";
}

export function isUnderWay(phase: Phase): boolean {
  return phase === "countdown" || phase === "running";
}

/** A race as it stands, with its current round. */
export interface RaceState {
  race: Race;
  /** Empty in a race among friends. */
  teams: readonly Team[];
  /** In the order in which they joined. */
  racers: readonly Racer[];
  /** The same, with those who were removed after playing a round. */
  everyone: readonly Racer[];
  heat?: Heat;
  phase: Phase;
  now: number;
}

export function stateOf(
  { race, teams, everyone }: Pick<RaceState, "race" | "teams" | "everyone">,
  runs: readonly Run[],
  now: number,
): RaceState {
  const heat = heatOf(race, currentRound(race), everyone, runs);
  const racers = everyone.filter(({ removedFrom }) => removedFrom === null);
  return { race, teams, racers, everyone, heat, phase: phaseOf(heat, now), now };
}

/** How many rounds are over. */
export function roundsOver({ race, phase }: RaceState): number {
  return currentRound(race) + (isUnderWay(phase) ? 0 : 1);
}
