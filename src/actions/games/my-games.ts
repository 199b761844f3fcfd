import type { GameSummary } from "../../play/score.ts";
import type { Actor, Services } from "../services.ts";

/** The actor's games, the last touched first. An unfinished class game is reached through its class instead. */
export async function myGames({ store }: Services, actor: Actor): Promise<GameSummary[]> {
  const games = actor.returning ? await store.games.ofPlayer(actor.player) : [];
  return games.filter((game) => game.won || game.pupil === null);
}
