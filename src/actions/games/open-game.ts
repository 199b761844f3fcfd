import { excerpt } from "../../board/problem.ts";
import type { Seat } from "../../classroom/class.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { isToken } from "../signing.ts";

/** A game, with what the actor may do in it. */
export interface OpenGame {
  saved: SavedGame;
  /** Its owner plays it, and anyone else watches. */
  owned: boolean;
  /** The actor's place in the class, if this is a class game of theirs. */
  seat?: Seat;
}

/** `rev` is the revision that the caller is about to save over, if any, which can spare a read. */
export async function openGame(
  { store, clock }: Services,
  actor: Actor,
  id: string,
  rev?: number,
): Promise<ActionResult<OpenGame>> {
  const saved = isToken(id) ? await store.games.find(id, rev) : undefined;
  if (!saved) return { problem: { code: "noGame", id: excerpt(id) } };
  const { assignment } = saved.game;
  if (!assignment) return { value: { saved, owned: saved.player === actor.player } };

  // A class game belongs to its pupil's name, and so to whichever browser holds that now.
  const [seat] = await store.classes.seats("id", assignment.pupil, clock());
  return { value: seat?.pupil.player === actor.player ? { saved, owned: true, seat } : { saved, owned: false } };
}

/** Whether the player may have hints, the solution or a review before the win. */
export function helpAllowed({ seat }: OpenGame): boolean {
  return seat?.class.hints ?? true;
}
