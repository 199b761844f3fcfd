import { type Coaching, wasWonByPlaying } from "../../src/play/attempt.ts";
import type { Game } from "../../src/play/game.ts";
import type { GameFacts } from "../../src/play/game-facts.ts";
import { playPath } from "../../src/play/links.ts";
import { awardFor, levelPlayed } from "../../src/play/score.ts";
import type { Award } from "../../src/puzzles/puzzle.ts";
import type { Par } from "../../src/puzzles/solver.ts";
import type { Visit } from "../shared/visit.ts";
import type { Frame } from "./frame.ts";

export interface GameView extends GameFacts {
  game: Game;
  frame: Frame;
  rev: number;
  /** Where the forms post: the game's address, or the address that describes a game not yet begun. */
  address: string;
  /** Sent with a POST that makes a game, so that sending it twice makes one. */
  key?: string;
  /** Undefined until it is asked for. */
  par?: Par | "pending";
  /** Set while the page may change without the visitor doing anything, and so must poll. */
  stamp?: string;
  /** The script is only checking for news, and should not repeat the last result. */
  polled: boolean;
  /** Why the last POST changed nothing, and the text that it held. */
  warning?: string;
  typed?: string;
}

export interface PlayProps {
  visit: Visit;
  view: GameView;
}

/** The element that has focus when a whole page opens. A fragment leaves focus to the script. */
export function autofocusOf({ visit, view }: PlayProps): string | undefined {
  if (visit.fragment || view.watching) return undefined;
  if (view.typed !== undefined) return "command";
  return view.notice?.focus;
}

/** The address of one of a game's other pages. Until the game is stored, they go by its frozen link. */
export function pageOf({ address, rev, game }: GameView, page: "history" | "review" | "share"): string {
  const base = rev || address.startsWith("/play?") ? address : playPath(game.setup.puzzle, game.setup.board);
  return base.replace(/\?|$/, `/${page}$&`);
}

/** Whether the visitor won this game by playing it, rather than opened someone else's win. */
export function wonByVisitor({ game, watching }: GameView): boolean {
  return !watching && wasWonByPlaying(game.attempt);
}

export function awardOf({ game }: GameView): Award | undefined {
  return awardFor({ ...game.attempt, level: levelPlayed(game), moves: game.attempt.position.moves });
}

/** The goal that the coach has set, which only the player sees. */
export function stageOf({ view }: PlayProps): Coaching["stage"] {
  return view.watching || !view.helpAllowed || view.game.attempt.won ? undefined : view.game.attempt.coaching.stage;
}

export function hintOf({ view }: PlayProps): Coaching["hint"] {
  return view.watching || !view.helpAllowed ? undefined : view.game.attempt.coaching.hint;
}
