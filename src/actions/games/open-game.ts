import { excerpt } from "../../board/problem.ts";
import type { Seat } from "../../classroom/class.ts";
import type { Contest } from "../../play/context.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import { findContest } from "../racing/contest.ts";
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
  contest?: Contest;
}

/** `rev` is the revision that the caller is about to save over, if any, which can spare a read. */
export async function openGame(
  services: Services,
  actor: Actor,
  id: string,
  rev?: number,
): Promise<ActionResult<OpenGame>> {
  const { store, clock } = services;
  const saved = isToken(id)
    ? await store.games.find(id, rev === undefined ? undefined : { rev, player: actor.player })
    : undefined;
  if (!saved) return { problem: { code: "noGame", id: excerpt(id) } };
  const { assignment } = saved.game;
  const owned = saved.player === actor.player;
  const contest = await findContest(services, saved);
  if (contest?.secret && !owned) return { problem: { code: "roundUnderWay" } };
  if (!assignment || !owned) return { value: { saved, owned, contest } };
  const [seat] = await store.pupils.seats("id", assignment.pupil, clock());
  // With no seat, the class has expired and is about to be swept away.
  return { value: { saved, owned: !!seat, seat } };
}

/** Whether the player may have hints, the solution or a review before the win. */
export function helpAllowed({ seat, contest }: OpenGame): boolean {
  return contest ? false : (seat?.class.hints ?? true);
}

/** Whether the game ended unsolved, when its time ran out. */
export function isOutOfTime({ saved, contest }: OpenGame, now: number): boolean {
  return !!contest && !saved.game.won && now >= contest.endsAt;
}
