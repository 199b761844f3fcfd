import { policyOf } from "../../play/occasion.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { openGame } from "./open-game.ts";

/** Stops offering one of the actor's games until they play it again, and gives its id. The game itself is unchanged. */
export async function putAside(services: Services, actor: Actor, id: string): Promise<ActionResult<string>> {
  const { value: open, problem } = await openGame(services, actor, id);
  if (problem) return { problem };
  if (!open.owned) return { problem: { code: "notYours" } };
  const { game } = open.saved;
  if (game.attempt.won) return { problem: { code: "alreadyWon" } };
  if (policyOf(game).resumedFrom !== "the player's pages") return { problem: { code: "badForm" } };
  await services.store.games.putAside(id);
  return { value: id };
}
