import type { GameSummary } from "../store/games.ts";
import type { Ctx } from "./context.ts";

/** The visitor's games, the last touched first. */
export async function myGames(c: Ctx): Promise<GameSummary[]> {
  const { id, cookie } = c.get("player");
  return cookie === "valid" ? await c.get("services").store.games.ofPlayer(id) : [];
}
