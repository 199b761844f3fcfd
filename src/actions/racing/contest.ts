import type { Contest } from "../../play/context.ts";
import type { Game } from "../../play/game.ts";
import { deadlineOf, entryOf, type Heat, isUnderWay, phaseOf } from "../../racing/heat.ts";
import { readRoundId } from "../../racing/race.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import type { Services } from "../services.ts";
import { findHeat } from "./find-race.ts";

// What a race asks of its games, and what it needs to hear from them.

/** Undefined for a game that is in no race, or whose race has expired. */
export async function heatOfGame(services: Services, { context }: Game): Promise<Heat | undefined> {
  if (context?.kind !== "race") return undefined;
  const { code, round } = readRoundId(context.id);
  const race = await services.store.races.recent(code, services.clock());
  return race && (await findHeat(services, race, round));
}

export async function findContest(services: Services, { player, game }: SavedGame): Promise<Contest | undefined> {
  if (game.context?.kind !== "race") return undefined;
  const heat = await heatOfGame(services, game);
  return heat ? contestOf(heat, player, game, services.clock()) : { secret: false, endsAt: 0 };
}

/** A racer who has been removed has no time left. */
export function contestOf(heat: Heat, player: string, { startedAt }: Game, now: number): Contest {
  const entry = entryOf(heat, player);
  return {
    secret: isUnderWay(phaseOf(heat, now)),
    endsAt: entry ? deadlineOf(heat, entry, startedAt ?? undefined) : 0,
  };
}

/** A finish shows at once on every instance, and may end the round. Recording it twice does no harm. */
export async function recordFinish({ store }: Services, { context, won }: Game): Promise<void> {
  if (won && context?.kind === "race") await store.races.touch(readRoundId(context.id).code);
}
