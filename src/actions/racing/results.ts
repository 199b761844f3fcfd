import { isUnderWay, type RaceState } from "../../racing/heat.ts";
import { currentRound } from "../../racing/race.ts";
import { type Standing, standingsOf } from "../../racing/standings.ts";
import type { Services } from "../services.ts";
import { findHeat } from "./find-race.ts";

/** The standings of each round that is over. */
export async function raceResults(services: Services, { race, phase }: RaceState): Promise<Standing[][]> {
  const over = currentRound(race) + (isUnderWay(phase) ? 0 : 1);
  const heats = await Promise.all(Array.from({ length: over }, (_, round) => findHeat(services, race, round)));
  return heats.map((heat) => (heat ? standingsOf(heat) : []));
}
