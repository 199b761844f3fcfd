import { readContext } from "../../play/context.ts";
import type { GameSummary } from "../../play/score.ts";
import type { Actor, Services } from "../services.ts";

/** The actor's games, the last touched first. An unfinished game of a class or a race is reached through that. */
export async function myGames({ store }: Services, actor: Actor): Promise<GameSummary[]> {
  const games = actor.returning ? await store.games.ofPlayer(actor.player) : [];
  return games.filter((game) => game.won || (game.pupil === null && readContext(game.context)?.kind !== "race"));
}
