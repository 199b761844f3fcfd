import type { Par } from "../puzzles/solver.ts";
import type { Game } from "./game.ts";
import { isTimed } from "./records.ts";

/** The largest count and time that a link may carry. */
export const MOST_CHALLENGE_COUNT = 99_999;
export const MOST_CHALLENGE_MS = 999_999_999;

/** A count in par's unit, and perhaps a time. */
export interface Challenge {
  count: number;
  ms: number | null;
}

/** A board's par, as far as it is known. */
export type KnownPar = Par | "pending" | undefined;

/** The challenge that a game was started with. */
export function challengeTaken({ challenge, challengeMs }: Game): Challenge | undefined {
  return challenge === null ? undefined : { count: challenge, ms: challengeMs };
}

/** The challenge that a win sets. Its time goes with it only if it was unhelped and can be believed. */
export function challengeSet(game: Game): Challenge | undefined {
  const count = game.position[game.puzzle.parUnit];
  // An exercise's count is for its own goal, which a link does not carry.
  if (!game.won || game.goal || count === 0 || count > MOST_CHALLENGE_COUNT) return undefined;
  return { count, ms: fairTime(game) };
}

function fairTime({ helped, untimed, position, elapsedMs }: Game): number | null {
  const believed = !helped && isTimed({ untimed, steps: position.steps, elapsedMs });
  return believed && elapsedMs <= MOST_CHALLENGE_MS ? elapsedMs : null;
}

/** A count at a proved par can only be matched. Which it is, is open while par is being worked out. */
export type Ask = "beat" | "match" | "open";

export function askOf({ count }: Challenge, par: KnownPar): Ask {
  if (par === "pending") return "open";
  return par?.optimal && par.length === count ? "match" : "beat";
}

export type Verdict = "helped" | "beaten" | "matched" | "tied" | "missed";

export interface ChallengeResult {
  /** The count decides it. */
  verdict: Verdict;
  /** How much sooner than the challenger, to the hundredth as times are shown. Left out if there was no time to beat. */
  leadMs?: number | "untimed";
}

/** How a win stands against the challenge that the game was started with. */
export function challengeResult(game: Game, par: KnownPar): ChallengeResult | undefined {
  const challenge = challengeTaken(game);
  // A link that holds a finished game was not played against its challenge here.
  if (!challenge || !game.won || game.actedAt === null) return undefined;
  if (game.helped) return { verdict: "helped" };
  const margin = challenge.count - game.position[game.puzzle.parUnit];
  const level = askOf(challenge, par) === "match" ? "matched" : "tied";
  const verdict = margin > 0 ? "beaten" : margin < 0 ? "missed" : level;
  if (challenge.ms === null) return { verdict };
  const ms = fairTime(game);
  return { verdict, leadMs: ms === null ? "untimed" : toHundredths(challenge.ms) - toHundredths(ms) };
}

function toHundredths(ms: number): number {
  return ms - (ms % 10);
}
