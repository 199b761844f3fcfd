import type { Setup } from "../../puzzles/puzzle.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { ifFound } from "../../puzzles/solver.ts";
import { type Heat, type RaceState, roundsOver } from "../../racing/heat.ts";
import { type Distances, type Standing, standingsOf } from "../../racing/standings.ts";
import { solveJob } from "../../solving/jobs.ts";
import type { Services } from "../services.ts";
import { findHeat } from "./find-race.ts";

/** The standings of each round that is over. */
export async function raceResults(services: Services, state: RaceState): Promise<Standing[][]> {
  const results: Standing[][] = [];
  for (let round = 0; round < roundsOver(state); round++) {
    const heat = await findHeat(services, state, round);
    results.push(heat ? standingsOf(heat, await distancesIn(services, heat)) : []);
  }
  return results;
}

/**
 * Undefined where progress can be seen without the solver, or the puzzle is too large for a table. These are lookups,
 * asked one at a time to spare the solver's queue.
 */
async function distancesIn({ solver }: Services, { race, round, entries }: Heat): Promise<Distances | undefined> {
  const start = openBoard(race.rounds[round].board);
  if (start.puzzle.progress) return undefined;
  const distanceFrom = async (setup: Setup) =>
    ifFound(await solver.ask({ ...solveJob(setup), lookupOnly: true }))?.length;
  const atStart = await distanceFrom(start);
  if (atStart === undefined) return undefined;
  const byGame = new Map<string, number>();
  for (const { run } of entries) if (run && !run.won) byGame.set(run.game, (await distanceFrom(run.position)) ?? 0);
  return { atStart, byGame };
}
