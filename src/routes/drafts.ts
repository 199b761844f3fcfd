import { explain } from "../i18n/languages.ts";
import type { Game } from "../play/game.ts";
import type { SavedGame } from "../store/game-rows.ts";
import { type Ctx, field } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { redirect } from "../web/respond.ts";
import { showGame } from "./game-view.ts";
import { submit } from "./submit.ts";

/** A game that an address describes, but that no row holds until its first POST. */
export interface Draft {
  game: Game;
  /** The game that this address leads back to, if the player has one. */
  underWay?: string;
}

/** The form's key decides the id, so a first POST that is sent twice makes one game. */
export function unsaved(c: Ctx, game: Game): SavedGame {
  const player = c.get("player").id;
  const key = c.req.method === "POST" ? field(c, "key") : "";
  const id = c
    .get("services")
    .signer.sign("game", `${game.assignment?.pupil ?? player} ${c.get("visit").address} ${key}`);
  return { id, player, rev: 0, lastRequest: "", game };
}

export async function serveDraft(c: Ctx, { game, underWay }: Draft): Promise<Response> {
  const impossibility = game.puzzle.impossibility(game.start);
  if (impossibility) throw new Refusal(422, explain(c.get("visit").t, impossibility));
  const draft = unsaved(c, game);
  if (c.req.method !== "POST") return underWay ? redirect(c, `/games/${underWay}`) : await showGame(c, draft);

  const { games } = c.get("services").store;
  const existing = (await games.find(draft.id)) ?? (underWay ? await games.find(underWay) : undefined);
  return await submit(c, existing ?? draft);
}
