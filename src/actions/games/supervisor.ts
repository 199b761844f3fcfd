import type { Seat } from "../../classroom/class.ts";
import type { Game } from "../../play/game.ts";
import type { Occasion } from "../../play/occasion.ts";
import type { Services } from "../services.ts";

/** What a game against others is held to. */
export interface Contest {
  /** While this holds, nobody else may see the game, and the coach says nothing about it. */
  readonly secret: boolean;
  /** After this no move is taken. */
  readonly endsAt: number;
}

/** On what terms the actor has a game at this moment. */
export interface Terms {
  /** Its owner plays it, and anyone else watches. */
  owned: boolean;
  /** The actor's place in the class, if this is a class game of theirs. */
  seat?: Seat;
  contest?: Contest;
}

/** For an occasion that other people run, as a teacher runs a class: what it asks of its games, and hears from them. */
export interface Supervisor<O extends Occasion> {
  terms(services: Services, occasion: O, game: Game, owned: boolean): Promise<Terms>;
  /** Anything else that must be written with this turn, in the same transaction. Most turns need nothing. */
  alsoWrite(services: Services, occasion: O, game: Game, terms: Terms): (() => Promise<void>) | undefined;
}
