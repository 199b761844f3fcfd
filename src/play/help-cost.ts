import type { Game } from "./game.ts";
import { challengeTaken, countsTowards, policyOf } from "./occasion.ts";
import { levelPlayed } from "./score.ts";

export type HelpCost = "challenge" | "stars" | "record" | "mark" | "none";

/** The most that the player stands to lose by asking the coach. */
export function helpCost(game: Game): HelpCost {
  if (challengeTaken(game.occasion)) return "challenge";
  if (levelPlayed(game)) return "stars";
  if (countsTowards(game, "records")) return "record";
  // A teacher sees the mark, and a day's results put helped wins last.
  return policyOf(game).kept === "with its class" || countsTowards(game, "streak") ? "mark" : "none";
}
