import { newGame, startClock } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { clockStart, entryOf, phaseOf, type RaceState } from "../../racing/heat.ts";
import type { Racer } from "../../racing/race.ts";
import { type Start, storeUnplayed, unsavedGame } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";
import { findHeat } from "./find-race.ts";
import { contestOf } from "./supervisor.ts";

/**
 * A racer's one game in a round. Undefined for anyone else, and before the signal. `sentAt` gives the time at which the
 * racer was first sent the board.
 */
export async function startRound(
  services: Services,
  actor: Actor,
  { state, round, sentAt }: { state: RaceState; round: number; sentAt(racer: Racer): number },
): Promise<Start | undefined> {
  const { race, now } = state;
  const heat = await findHeat(services, state, round);
  const entry = heat && entryOf(heat, actor.player);
  if (!heat || !entry || phaseOf(heat, now) === "countdown") return undefined;

  const racer = entry.racer.id;
  const occasion = { kind: "race", code: race.code, round, racer, pupil: entry.racer.pupil ?? undefined } as const;
  const game = startClock(
    newGame(openBoard(race.rounds[round].board), occasion),
    clockStart(heat, entry.racer, sentAt(entry.racer)),
  );
  const start = {
    game,
    owner: entry.racer.player,
    key: `${racer} ${round}`,
    contest: contestOf(heat, racer, game, now),
  };
  // The list of racers' games is cached briefly and may lack one that has just begun, so the store is asked too.
  const { id } = unsavedGame(services, actor, start, "").saved;
  return { ...start, underWay: entry.run?.game ?? (await services.store.games.find(id))?.id };
}

/** Stores a racer's game before their first move, so that every instance and device knows when their clock started. */
export async function noteOpened(services: Services, actor: Actor, start: Start): Promise<void> {
  if (!start.underWay && start.contest?.secret) await storeUnplayed(services, actor, start, "");
}
