import { MOST_GAMES } from "../../play/limits.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** Stores a game's next revision. Gives false when another request got there first. */
export async function saveGame({ store, clock }: Services, saved: SavedGame): Promise<ActionResult<boolean>> {
  if (saved.rev === 1 && (await store.games.countOf(saved.player)) >= MOST_GAMES) {
    return { problem: { code: "tooManyGames", most: MOST_GAMES } };
  }
  return { value: await store.games.save(saved, clock()) };
}
