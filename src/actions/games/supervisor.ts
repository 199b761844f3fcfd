import type { Seat } from "../../classroom/class.ts";
import type { Game } from "../../play/game.ts";
import type { Occasion } from "../../play/occasion.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import type { Services } from "../services.ts";

/** The restrictions on a game that is played against others. */
export interface Contest {
  /** While this holds, nobody else may see the game, and the coach says nothing about it. */
  readonly secret: boolean;
  /** After this no move is taken. */
  readonly endsAt: number;
}

/** What the actor may do in a game at this moment. */
export interface Terms {
  /** Its owner plays it, and anyone else watches. */
  owned: boolean;
  /** The actor's place in the class, if this is a class game of theirs. */
  seat?: Seat;
  contest?: Contest;
}

/** Connects a game to the class or race that it belongs to: it sets the game's terms and records its turns. */
export interface Supervisor<O extends Occasion> {
  /** `player` is whoever is asking. */
  terms(services: Services, occasion: O, saved: SavedGame, player: string): Promise<Terms>;
  /** Anything else that must be written with this turn, in the same transaction. Most turns need nothing. */
  alsoWrite(services: Services, occasion: O, game: Game, terms: Terms): (() => Promise<void>) | undefined;
}
