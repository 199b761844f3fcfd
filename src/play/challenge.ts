import { partialGoal } from "../board/goal.ts";
import { ifFound, type Par } from "../puzzles/solver.ts";
import { type Attempt, wasWonByPlaying } from "./attempt.ts";
import { toHundredths } from "./clock.ts";
import { countOf, type Game } from "./game.ts";
import { type Challenge, challengeTaken } from "./occasion.ts";
import { isTimed } from "./records.ts";

/** The largest count and time that a link may carry. */
export const MOST_CHALLENGE_COUNT = 99_999;
export const MOST_CHALLENGE_MS = 999_999_999;

/** A board's par, as far as it is known. */
export type KnownPar = Par | "pending" | undefined;

/** The challenge that a win sets. Its time goes with it only if it was unhelped and can be believed. */
export function challengeSet(game: Game): Challenge | undefined {
  const count = countOf(game);
  // An exercise's count is for its own goal, which a link does not carry.
  if (!game.attempt.won || partialGoal(game.setup.board) || count === 0 || count > MOST_CHALLENGE_COUNT)
    return undefined;
  return { count, ms: fairTime(game.attempt), helped: game.attempt.helped || undefined };
}

function fairTime({ helped, position, clock }: Attempt): number | undefined {
  const believed = !helped && isTimed({ ...clock, steps: position.steps });
  return believed && clock.elapsedMs <= MOST_CHALLENGE_MS ? clock.elapsedMs : undefined;
}

/** What a challenge asks for. It is "match" if its count equals a proved par, and "open" until par is known. */
export type Ask = "beat" | "match" | "open";

export function askOf({ count }: Challenge, par: KnownPar): Ask {
  if (par === "pending") return "open";
  const found = ifFound(par);
  return found?.optimal && found.length === count ? "match" : "beat";
}

export type Verdict = "helped" | "beaten" | "matched" | "tied" | "missed";

export interface ChallengeResult {
  /** The count decides it. */
  verdict: Verdict;
  /** How much faster the player was than the challenger, in whole hundredths. Absent if there was no time to beat. */
  leadMs?: number | "untimed";
}

/** How a win stands against the challenge that the game was started with. */
export function challengeResult(game: Game, par: KnownPar): ChallengeResult | undefined {
  const challenge = challengeTaken(game.occasion);
  if (!challenge || !wasWonByPlaying(game.attempt)) return undefined;
  if (game.attempt.helped) return { verdict: "helped" };
  const margin = challenge.count - countOf(game);
  const level = askOf(challenge, par) === "match" ? "matched" : "tied";
  const verdict = margin > 0 ? "beaten" : margin < 0 ? "missed" : level;
  if (challenge.ms === undefined) return { verdict };
  const ms = fairTime(game.attempt);
  return { verdict, leadMs: ms === undefined ? "untimed" : toHundredths(challenge.ms) - toHundredths(ms) };
}
