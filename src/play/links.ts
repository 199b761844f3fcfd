import type { Board } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import type { Level, Puzzle } from "../puzzles/puzzle.ts";
import { challengeSet } from "./challenge.ts";
import type { Game } from "./game.ts";
import { type Challenge, challengeTaken, policyOf } from "./occasion.ts";
import { levelPlayed } from "./score.ts";

/** Longer links get cut by chat apps and old browsers. */
const LONGEST_LINK = 2000;

export function playPath(puzzle: Puzzle, board: Board): string {
  return `/play?board=${puzzle.writeLinkBoard(board)}`;
}

export function levelPath({ puzzle, slug }: Level): string {
  return `/${puzzle}/${slug}`;
}

/** The menu that lists a game. */
export function menuPath(game: Game): string {
  const { kind } = game.setup.puzzle;
  const { chapter, shelf } = levelPlayed(game) ?? {};
  if (shelf) return `/${kind}/${shelf}`;
  return chapter ? `/${kind}/chapters/${chapter}` : `/${kind}`;
}

/** Where another board of the same size is dealt, if the puzzle deals boards and the occasion leads on to one. */
export function newDealPath(game: Game): string | undefined {
  const { puzzle, board } = game.setup;
  return puzzle.deals && policyOf(game).next === "another board" ? `/${puzzle.kind}/${sizeName(board)}?new` : undefined;
}

export interface FrozenLink {
  url: string;
  /** False when the history did not fit, and the link holds the position alone. */
  whole: boolean;
}

/** `linkTo` makes a whole link of a path. */
export function frozenLink(game: Game, linkTo: (path: string) => string): FrozenLink {
  const { puzzle, board: start } = game.setup;
  const { position } = game.attempt;
  // The link form of moves is at least half as long as the history, so a very long game is known not to fit.
  if (position.done.length <= 2 * LONGEST_LINK) {
    const moves = position.done && `&moves=${puzzle.writeLinkMoves(position.done)}`;
    const url = linkTo(playPath(puzzle, start) + moves + challengeQuery(challengeTaken(game.occasion)));
    if (url.length <= LONGEST_LINK) return { url, whole: true };
  }
  // A challenge is for the start, and means nothing from another position.
  return { url: linkTo(playPath(puzzle, position.board)), whole: false };
}

/** The same start; once the game is won, with its count and time to beat. */
export function challengePath(game: Game): string {
  return playPath(game.setup.puzzle, game.setup.board) + challengeQuery(challengeSet(game));
}

/** The same start, with the challenge that the game was started with. */
export function againPath(game: Game): string {
  return playPath(game.setup.puzzle, game.setup.board) + challengeQuery(challengeTaken(game.occasion));
}

function challengeQuery(challenge: Challenge | undefined): string {
  if (!challenge) return "";
  const { count, ms, helped } = challenge;
  return `&beat=${count}${ms === undefined ? "" : `&ms=${ms}`}${helped ? "&helped=1" : ""}`;
}
