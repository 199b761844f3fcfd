import { newGame, startClock } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { clockStart, entryOf, phaseOf } from "../../racing/heat.ts";
import type { Race } from "../../racing/race.ts";
import { type Start, unsavedGame } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";
import { findHeat } from "./find-race.ts";
import { contestOf } from "./supervisor.ts";

/**
 * A racer's one game in a round. Undefined for anyone else, and before the signal. `sentAt` is when they were first
 * sent the board.
 */
export async function startRound(
  services: Services,
  actor: Actor,
  { race, round, sentAt }: { race: Race; round: number; sentAt: number },
): Promise<Start | undefined> {
  const now = services.clock();
  const heat = await findHeat(services, race, round);
  const entry = heat && entryOf(heat, actor.player);
  if (!heat || !entry || phaseOf(heat, now) === "countdown") return undefined;

  const racer = entry.racer.id;
  const occasion = { kind: "race", code: race.code, round, racer, pupil: entry.racer.pupil ?? undefined } as const;
  const game = startClock(newGame(openBoard(race.rounds[round].board), occasion), clockStart(heat, sentAt));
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
