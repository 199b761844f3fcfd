import { excerpt } from "../../board/problem.ts";
import type { Game } from "../../play/game.ts";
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
  const expected = rev === undefined ? undefined : { rev, player: actor.player };
  const saved = isToken(id) ? await services.store.games.find(id, expected) : undefined;
  if (!saved) return { problem: { code: "noGame", id: excerpt(id) } };
  const terms = await termsOf(services, saved.game, saved.player === actor.player);
  return terms.contest?.secret && !terms.owned
    ? { problem: { code: "roundUnderWay" } }
    : { value: { ...terms, saved } };
}

export async function termsOf(services: Services, game: Game, owned: boolean): Promise<Terms> {
  return (await supervisorOf(game)?.terms(services, game.occasion, game, owned)) ?? { owned };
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
