import type { Board } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import type { Level, Puzzle } from "../puzzles/puzzle.ts";
import { findLevel } from "../puzzles/registry/levels.ts";
import { type Challenge, challengeSet, challengeTaken } from "./challenge.ts";
import type { Game } from "./game.ts";

/** Longer links get cut by chat apps and old browsers. */
const LONGEST_LINK = 2000;

export function playPath(puzzle: Puzzle, board: Board): string {
  return `/play?board=${puzzle.writeLinkBoard(board)}`;
}

export function levelPath({ puzzle, slug }: Level): string {
  return `/${puzzle}/${slug}`;
}

/** The menu that lists a game. */
export function menuPath({ puzzle, track }: Game): string {
  const chapter = findLevel(track)?.chapter;
  return chapter ? `/${puzzle.kind}/chapters/${chapter}` : `/${puzzle.kind}`;
}

/** Where another board of the same size is dealt, if the puzzle deals boards. */
export function newDealPath({ puzzle, start }: Game): string | undefined {
  return puzzle.deals && `/${puzzle.kind}/${sizeName(start)}?new`;
}

export interface FrozenLink {
  url: string;
  /** False when the history did not fit, and the link holds the position alone. */
  whole: boolean;
}

export function frozenLink(game: Game, origin: string): FrozenLink {
  const { puzzle, start, position } = game;
  // The link form is never less than half as long, so a long game need not be rewritten to be turned down.
  if (position.done.length <= 2 * LONGEST_LINK) {
    const moves = position.done && `&moves=${puzzle.writeLinkMoves(position.done)}`;
    const url = origin + playPath(puzzle, start) + moves + challengeQuery(challengeTaken(game));
    if (url.length <= LONGEST_LINK) return { url, whole: true };
  }
  // A challenge is for the start, and means nothing from another position.
  return { url: origin + playPath(puzzle, position.board), whole: false };
}

/** The same start; once the game is won, with its count and time to beat. */
export function challengePath(game: Game): string {
  return playPath(game.puzzle, game.start) + challengeQuery(challengeSet(game));
}

/** The same start, with the challenge that the game was started with. */
export function againPath(game: Game): string {
  return playPath(game.puzzle, game.start) + challengeQuery(challengeTaken(game));
}

function challengeQuery(challenge: Challenge | undefined): string {
  if (!challenge) return "";
  return `&beat=${challenge.count}${challenge.ms === null ? "" : `&ms=${challenge.ms}`}`;
}
