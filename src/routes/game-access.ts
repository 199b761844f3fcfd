import { excerpt } from "../board/problem.ts";
import { isToken } from "../signing.ts";
import type { SavedGame } from "../store/game-rows.ts";
import type { Ctx } from "./context.ts";
import { Refusal } from "./errors.ts";

/** The game that the address names. */
export async function findGame(c: Ctx): Promise<SavedGame> {
  const id = c.req.param("id") ?? "";
  const saved = isToken(id) ? await c.get("services").store.games.find(id) : undefined;
  if (!saved) throw new Refusal(404, c.get("visit").t.errors.noGame(excerpt(id)));
  return saved;
}

export function owns(c: Ctx, saved: SavedGame): boolean {
  return saved.player === c.get("player").id;
}
