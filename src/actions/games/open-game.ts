import { excerpt } from "../../board/problem.ts";
import { policyOf } from "../../play/occasion.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { isToken } from "../signing.ts";
import type { Terms } from "./supervisor.ts";
import { supervisorOf } from "./supervisors.ts";

export interface OpenGame extends Terms {
  saved: SavedGame;
}

/** Loads a game. A caller that is about to save may pass the revision it expects, which can spare a database read. */
export async function openGame(
  services: Services,
  actor: Actor,
  id: string,
  rev?: number,
): Promise<ActionResult<OpenGame>> {
  const saved = isToken(id) ? await services.store.games.find(id, rev) : undefined;
  if (!saved) return { problem: { code: "noGame", id: excerpt(id) } };
  const terms = await termsOf(services, saved, actor.player);
  // A game that came from memory may have changed hands since.
  if (!terms.owned && rev !== undefined) return await openGame(services, actor, id);
  return terms.contest?.secret && !terms.owned
    ? { problem: { code: "roundUnderWay" } }
    : { value: { ...terms, saved } };
}

export async function termsOf(services: Services, saved: SavedGame, player: string): Promise<Terms> {
  const terms = await supervisorOf(saved.game)?.terms(services, saved.game.occasion, saved, player);
  return terms ?? { owned: saved.player === player };
}

/** Whether the player may have hints, the solution or a review before the game has ended. */
export function helpAllowed({ saved, seat }: OpenGame): boolean {
  const { help } = policyOf(saved.game);
  return help === "free" || (help === "if the teacher allows" && !!seat?.class.hints);
}

/** Whether the game ended unsolved, when its time ran out. */
export function isOutOfTime({ saved, contest }: OpenGame, now: number): boolean {
  return !!contest && !saved.game.attempt.won && now >= contest.endsAt;
}
