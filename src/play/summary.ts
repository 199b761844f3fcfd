import type { Level } from "../puzzles/puzzle.ts";
import type { Attempt } from "./attempt.ts";
import type { Clock } from "./clock.ts";
import { countsTowards, type Occasion, writeOccasion } from "./occasion.ts";
import type { Position } from "./position.ts";

/** What lists, scores and records need to know of a game. It is read without the game's history. */
export interface GameSummary
  extends Pick<Attempt, "won" | "helped" | "firstAttempt" | "effort" | "restarts" | "countsUntil">,
    Pick<Position, "moves" | "steps">,
    Pick<Clock, "elapsedMs" | "actedAt" | "untimed"> {
  id: string;
  player: string;
  occasion: Occasion;
  /** The start, as canonical text. */
  start: string;
  /** Where the pieces now stand, as `writePlaces` writes it. */
  places: string;
  /** Whether the history has been dropped, so that the game can no longer be opened. */
  resultOnly: boolean;
  /** Whether the player has asked not to be offered the game, and has not played it since. */
  putAside: boolean;
  /** The level whose stars this game can earn. */
  level?: Level;
}

export function canResume({ won, resultOnly }: GameSummary): boolean {
  return !won && !resultOnly;
}

/** The size whose solves and records a game counts towards, such as "4x4". */
export function dealtSize(game: { occasion: Occasion }): string | undefined {
  return countsTowards(game, "records") && "size" in game.occasion ? game.occasion.size : undefined;
}

/**
 * The unfinished games that have a move made and were not left behind. A game is left behind by a later one of the same
 * board and occasion, or by a later deal of its size. `games` has the last touched first.
 */
export function gamesUnderWay(games: readonly GameSummary[]): GameSummary[] {
  const subjectOf = (game: GameSummary) => dealtSize(game) ?? writeOccasion(game.occasion) + game.start;
  const latest = new Map(games.toReversed().map((game) => [subjectOf(game), game]));
  return games.filter((game) => canResume(game) && game.steps > 0 && latest.get(subjectOf(game)) === game);
}
