import { policyOf } from "../../play/occasion.ts";
import type { GameSummary } from "../../play/summary.ts";
import type { Actor, Services } from "../services.ts";

/** The actor's games, the last touched first, except unfinished ones that are resumed from their own page. */
export async function myGames({ store }: Services, actor: Actor): Promise<GameSummary[]> {
  const games = actor.returning ? await store.games.ofPlayer(actor.player) : [];
  return games.filter((game) => game.won || policyOf(game).resumedFrom === "the player's pages");
}
