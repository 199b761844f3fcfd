import { policyOf } from "../../play/occasion.ts";
import type { GameSummary } from "../../play/summary.ts";
import type { Actor, Services } from "../services.ts";

/** Every game of the actor's, the last touched first. */
export async function allMyGames({ store }: Services, actor: Actor): Promise<GameSummary[]> {
  return actor.returning ? await store.games.ofPlayer(actor.player) : [];
}

/** The actor's games, the last touched first, except unfinished ones that are resumed from their own page. */
export async function myGames(services: Services, actor: Actor): Promise<GameSummary[]> {
  const games = await allMyGames(services, actor);
  return games.filter((game) => game.won || policyOf(game).resumedFrom === "the player's pages");
}
