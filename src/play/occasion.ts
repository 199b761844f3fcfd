import type { DailyKind } from "../puzzles/registry/daily.ts";
import type { Timing } from "./clock.ts";

/** A friend's count to beat, in par's unit, and perhaps their time. */
export interface Challenge {
  count: number;
  ms?: number;
  /** Set if the friend had help. */
  helped?: true;
}

/** Why a game is played. Its fields are stored, so they hold only text, numbers and booleans. */
export type Occasion =
  | { kind: "level"; slug: string }
  /** A shuffled board from the server. `size` is such as "4x4". */
  | { kind: "deal"; size: string }
  /** A board from the editor or a link. */
  | { kind: "own" }
  /** A game that begins from someone else's moves. */
  | { kind: "copy" }
  | ({ kind: "challenge" } & Challenge)
  | { kind: "lesson"; exercise: string }
  /** A replay comes after the player's first win of that puzzle, and is only practice. */
  | { kind: "daily"; date: string; puzzle: DailyKind; replay: boolean }
  /**
   * When a class is deleted, its wins are kept for their points, and lose their `pupil`.
   * `exercise` is set where the teacher set a lesson.
   */
  | { kind: "class"; pupil?: string; slot: number; exercise?: string }
  /** `round` counts from 0. `pupil` is set in a class's race. */
  | { kind: "race"; code: string; round: number; racer?: string; pupil?: string };

export type OccasionOf<Kind extends Occasion["kind"]> = Extract<Occasion, { kind: Kind }>;

/** How the play loop treats the games of one kind of occasion. */
export interface Policy {
  /** Whether the player may ask the coach before the win. */
  help: "free" | "if the teacher allows" | "after the round";
  /**
   * What a restart clears besides the position. The mark for help is cleared only on a level, since a level is there to
   * be studied and then played unaided. A copy of any other board keeps the mark, and so does any challenge.
   */
  restartClears: "help and clock" | "clock" | "nothing";
  clock: Timing;
  /** Stars come only from a level's board. "records" is the list of solves of one size, with its records. */
  countsTowards: readonly ("stars" | "records" | "lessons" | "streak")[];
  /** A game is either removed some months after it was last played, or kept for as long as its class, if it has one. */
  kept: "while played" | "with its class";
  /** "another board" is the next level or a new deal. Otherwise the occasion's frame says where a win leads. */
  next: "another board" | "its frame";
  /** Where an unfinished game is found again. */
  resumedFrom: "the player's pages" | "its own page";
}

const ALONE = {
  help: "free",
  clock: "own",
  kept: "while played",
  next: "another board",
  resumedFrom: "the player's pages",
} as const;

const POLICIES: Record<Occasion["kind"], Policy> = {
  level: { ...ALONE, restartClears: "help and clock", countsTowards: ["stars"] },
  deal: { ...ALONE, restartClears: "clock", countsTowards: ["records"] },
  own: { ...ALONE, restartClears: "clock", countsTowards: [] },
  copy: { ...ALONE, restartClears: "help and clock", countsTowards: ["stars"] },
  challenge: { ...ALONE, restartClears: "clock", countsTowards: ["stars"] },
  lesson: { ...ALONE, restartClears: "clock", countsTowards: ["lessons"], next: "its frame" },
  daily: { ...ALONE, restartClears: "clock", countsTowards: ["stars", "streak"], next: "its frame" },
  class: {
    help: "if the teacher allows",
    restartClears: "nothing",
    clock: "own",
    countsTowards: ["stars", "lessons"],
    kept: "with its class",
    next: "its frame",
    resumedFrom: "its own page",
  },
  race: {
    help: "after the round",
    restartClears: "nothing",
    clock: "from a signal",
    countsTowards: [],
    kept: "with its class",
    next: "its frame",
    resumedFrom: "its own page",
  },
};

export function policyOf({ occasion }: { occasion: Occasion }): Policy {
  return POLICIES[occasion.kind];
}

export function countsTowards(game: { occasion: Occasion }, what: Policy["countsTowards"][number]): boolean {
  return policyOf(game).countsTowards.includes(what);
}

export function isKeptWithClass(game: { occasion: Occasion }): boolean {
  return policyOf(game).kept === "with its class" && pupilOf(game) !== undefined;
}

/** The pupil to whom a game belongs, if it was played in a class. */
export function pupilOf({ occasion }: { occasion: Occasion }): string | undefined {
  return "pupil" in occasion ? occasion.pupil : undefined;
}

export function challengeTaken(occasion: Occasion): Challenge | undefined {
  if (occasion.kind !== "challenge") return undefined;
  const { count, ms, helped } = occasion;
  return { count, ms, helped };
}

export function isOccasionKind(text: string): text is Occasion["kind"] {
  return Object.hasOwn(POLICIES, text);
}

/** Equal occasions give equal text, because the keys are sorted. The store looks games up by it. */
export function writeOccasion(occasion: object): string {
  return JSON.stringify(occasion, Object.keys(occasion).sort());
}

export function sameOccasion(a: Occasion, b: Occasion): boolean {
  return a.kind === b.kind && writeOccasion(a) === writeOccasion(b);
}
