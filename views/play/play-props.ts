import type { Coaching, Game, Notice } from "../../src/play/game.ts";
import { playPath } from "../../src/play/links.ts";
import { awardFor } from "../../src/play/score.ts";
import type { RecordKind } from "../../src/play/solves.ts";
import type { Award, Level } from "../../src/puzzles/puzzle.ts";
import type { Par } from "../../src/puzzles/solver.ts";
import type { Visit } from "../shared/visit.ts";
import type { Frame } from "./frame.ts";

export interface GameView {
  game: Game;
  frame?: Frame;
  rev: number;
  now: number;
  /** When the time runs out, if it does. */
  endsAt?: number;
  outOfTime: boolean;
  /** Where the forms post: the game's address, or the address that describes a game not yet begun. */
  address: string;
  /** Sent with a POST that makes a game, so that sending it twice makes one. */
  key?: string;
  watching: boolean;
  helpAllowed: boolean;
  /** Undefined until it is asked for. */
  par?: Par | "pending";
  /** The script is only checking for news, and should not repeat the last result. */
  polled: boolean;
  notice?: Notice;
  /** Why the last POST changed nothing, and the text that it held. */
  warning?: string;
  typed?: string;
  /** The visitor's total. A fragment has it only after a win. */
  score?: number;
  /** The level to offer after a win. */
  next?: Level;
  /** The class puzzle to offer after a win. */
  nextSlot?: number;
  /** The records that the visitor set with this win. */
  records?: RecordKind[];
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

/** Changes whenever a page that keeps itself up to date has something new to show. */
export function stampOf({ rev, par }: Pick<GameView, "rev" | "par">): string {
  return `${rev}${par === "pending" ? "?" : ""}`;
}

/** The address of one of a game's other pages. Until the game is stored, they go by its frozen link. */
export function pageOf({ address, rev, game }: GameView, page: "history" | "review" | "share"): string {
  const base = rev || address.startsWith("/play?") ? address : playPath(game.puzzle, game.start);
  return base.replace(/\?|$/, `/${page}$&`);
}

/** Whether the visitor won this game by playing it, rather than opened someone else's win. */
export function wonByVisitor({ game, watching }: GameView): boolean {
  return game.won && !watching && game.actedAt !== null;
}

export function awardOf({ game }: GameView): Award | undefined {
  return awardFor({ ...game, moves: game.position.moves });
}

/** The goal that the coach has set, which only the player sees. */
export function stageOf({ view }: PlayProps): Coaching["stage"] {
  return view.watching || !view.helpAllowed || view.game.won ? undefined : view.game.coaching.stage;
}

export function hintOf({ view }: PlayProps): Coaching["hint"] {
  return view.watching || !view.helpAllowed ? undefined : view.game.coaching.hint;
}
