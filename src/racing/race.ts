import type { RankBy } from "../classroom/ranking.ts";
import type { Setup } from "../puzzles/puzzle.ts";

export const MOST_RACERS = 300;
export const MOST_ROUNDS = 10;
/** A race among friends is deleted this long after it was made. */
export const RACE_DAYS = 30;
/** A class's race is deleted with its class. Its own expiry is far off. */
export const CLASS_RACE_DAYS = RACE_DAYS + 365_000;
export const MOST_CLASS_RACES = 200;
export const MOST_TEAMS = 20;
/** The time limit of one round. A racer's extra time has the same upper limit. */
export const LIMIT_SECONDS = { least: 5, usual: 300, most: 3600 } as const;

export interface Round {
  /** Canonical text. */
  board: string;
  name?: string;
  /** For a board dealt for the occasion: what was asked for, so that a rematch can deal another. */
  fresh?: string;
  /** The signal, at which the countdown ends. */
  startsAt?: number;
  /** When the round ended. It is stored before a latecomer or extra time is added, which would reopen the round. */
  endedAt?: number;
}

export interface Race {
  code: string;
  /** Empty if it has none. */
  title: string;
  /** A player's id. */
  host: string;
  /** The class that holds the race. If there is one, only the pupils of the race's teams may join. */
  classId: string | null;
  /** Whether other teachers may enter their classes. */
  open: boolean;
  limitMs: number;
  by: RankBy;
  rounds: Round[];
  version: number;
  rematch: string | null;
  expiresAt: number;
}

/** What the host chooses, and may correct until the start. */
export type RacePlan = Pick<Race, "title" | "rounds" | "limitMs" | "by" | "open">;

/** A race in a teacher's list. */
export interface ClassRace extends Race {
  /** Set if another class holds it. */
  isGuest?: boolean;
}

/** A class in a race. */
export interface Team {
  id: string;
  classId: string;
  /** The class's title, which may be empty. */
  title: string;
  /** From 1, in the order of entry. The class that holds the race is first. */
  number: number;
}

/** A player's name in a race. */
export interface Racer {
  id: string;
  player: string;
  /** In a class's race: the pupil, and whoever holds their seat by name. */
  pupil: string | null;
  holder: string | null;
  /** Their class, where the race has more than one. */
  team?: Team;
  name: string;
  extraMs: number;
  joinedAt: number;
  /** Once the host has removed them: the first round that they are out of. Their earlier rounds stand. */
  removedFrom: number | null;
  /** Whether the host has let them back in, so that the next to type this name becomes this racer. */
  open: boolean;
}

/** A racer's game in one round. There is none until their script reports that it has the board, or they make a move. */
export interface Run {
  game: string;
  racer: string | null;
  startedAt: number;
  won: boolean;
  helped: boolean;
  elapsedMs: number;
  /** In par's unit. */
  count: number;
  /** Where the pieces now stand. */
  position: Setup;
  /** When each amount of progress was first reached. It is read only when it is wanted. */
  reached(): readonly number[];
}

/** Counted from 0. -1 until the first is started. */
export function currentRound({ rounds }: Race): number {
  return rounds.findLastIndex(({ startsAt }) => startsAt !== undefined);
}

export function racePath({ code }: Pick<Race, "code">): string {
  return `/races/${code}`;
}

/** The race's page, or its projector's. */
export function shownPath(race: Pick<Race, "code">, projected: boolean): string {
  return racePath(race) + (projected ? "/projector" : "");
}

export function roundPath(race: Pick<Race, "code">, round: number): string {
  return `${racePath(race)}/${round + 1}`;
}
