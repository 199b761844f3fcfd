import type { Game } from "../../play/game.ts";
import { MOST_GAMES } from "../../play/limits.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { makeRoom } from "./make-room.ts";
import type { OpenGame } from "./open-game.ts";
import { supervisorOf } from "./supervisors.ts";

/** A typical game stores about this many characters. A longer history counts as several games in the rate limit. */
const CHARACTERS_A_GAME = 500;

/**
 * Stores a game's next revision, over `before` if it has one. Gives false when another request got there first, or
 * the actor has been signed out.
 */
export async function saveGame(
  services: Services,
  actor: Actor,
  open: OpenGame,
  before?: Game,
): Promise<ActionResult<boolean>> {
  const { games, transaction } = services.store;
  const { saved } = open;
  const isNew = saved.rev === 1;
  const growth = historySize(saved.game) - (before && !isNew ? historySize(before) : 0);
  const cost = Number(isNew) + Math.floor(Math.max(growth, 0) / CHARACTERS_A_GAME);
  const allowed = cost > 0 ? spend(services, actor, "newGames", { cost }) : undefined;
  if (allowed?.problem) return allowed;

  const alsoWrite = supervisorOf(saved.game)?.alsoWrite(services, saved.game.occasion, saved.game, open);
  async function save(): Promise<boolean> {
    const stored = await games.save(saved, services.clock(), actor);
    if (stored) await alsoWrite?.();
    return stored;
  }
  let written = await (alsoWrite ? transaction(save) : save());
  if (!written && isNew && (await games.countOf(saved.player)) >= MOST_GAMES)
    written = await transaction(() => makeRoom(services, saved.player).then(save));
  if (!written) allowed?.value.refund();
  return { value: written };
}

function historySize({ attempt: { position, abandoned } }: Game): number {
  return [position, abandoned].reduce((sum, each) => sum + (each ? each.done.length + each.undone.length : 0), 0);
}
