import { playsAs } from "../../classroom/class.ts";
import { signalTime } from "../../play/clock.ts";
import type { Game } from "../../play/game.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import { deadlineOf, type Heat, isUnderWay, phaseOf } from "../../racing/heat.ts";
import type { Contest, Supervisor } from "../games/supervisor.ts";
import type { Services } from "../services.ts";
import { findHeat } from "./find-race.ts";

export const raceSupervisor: Supervisor<OccasionOf<"race">> = {
  async terms(services, occasion, saved, player) {
    const heat = await heatOfGame(services, occasion);
    const racer = heat?.entries.find((entry) => entry.racer.id === occasion.racer)?.racer;
    return {
      owned: racer ? playsAs(racer, player) : saved.player === player,
      contest: heat ? contestOf(heat, occasion.racer, saved.game, services.clock()) : { secret: false, endsAt: 0 },
    };
  },

  // A finish may end the round, so it raises the race's version and shows at once on every instance.
  alsoWrite: ({ store }, { code }, { attempt }) => (attempt.won ? () => store.races.change(code, {}) : undefined),
};

/** Undefined once the race has expired. */
export async function heatOfGame(services: Services, { code, round }: OccasionOf<"race">): Promise<Heat | undefined> {
  const state = await services.store.races.state(code, services.clock(), { exact: false });
  return state && (await findHeat(services, state, round));
}

/** A racer who has been removed has no time left. */
export function contestOf(heat: Heat, racerId: string | undefined, { attempt }: Game, now: number): Contest {
  const entry = heat.entries.find(({ racer }) => racer.id === racerId);
  return {
    secret: isUnderWay(phaseOf(heat, now)),
    endsAt: entry ? deadlineOf(heat, entry, signalTime(attempt.clock)) : 0,
  };
}
