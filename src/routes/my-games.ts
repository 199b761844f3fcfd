import type { GameSummary } from "../play/score.ts";
import type { Ctx } from "../web/context.ts";

/** The visitor's games, the last touched first. An unfinished class game is reached through its class instead. */
export async function myGames(c: Ctx): Promise<GameSummary[]> {
  const { id, cookie } = c.get("player");
  const games = cookie === "valid" ? await c.get("services").store.games.ofPlayer(id) : [];
  return games.filter((game) => game.won || game.pupil === null);
}
