import type { RaceState } from "../../src/racing/heat.ts";
import type { Racer } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import type { Visit } from "../shared/visit.ts";

export interface RaceProps {
  visit: Visit;
  state: RaceState;
  /** The visitor. */
  player: string;
  /** The current round's. */
  standings: Standing[];
  /** Of each round that is over. Empty while one is under way. */
  results: Standing[][];
  /** For a hall: large, and with the first few only. */
  projected: boolean;
}

const MOST_PROJECTED = 10;

export function isHost({ state, player }: RaceProps): boolean {
  return state.race.host === player;
}

export function ownRacer({ state, player }: RaceProps): Racer | undefined {
  return state.racers.find((racer) => racer.player === player);
}

export function rowsShown<Row>({ projected }: RaceProps, rows: Row[]): Row[] {
  return projected ? rows.slice(0, MOST_PROJECTED) : rows;
}
