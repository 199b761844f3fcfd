import { playsAs } from "../../src/classroom/class.ts";
import type { RaceState } from "../../src/racing/heat.ts";
import type { Racer } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import type { Visit } from "../shared/visit.ts";

export interface RaceProps {
  visit: Visit;
  state: RaceState;
  /** The visitor. */
  player: string;
  /** The standings of the current round. */
  standings: Standing[];
  /** The standings of each finished round. Empty while a round is under way. */
  results: Standing[][];
  /** Whether the page is for a projector, which shows only the leaders, in large type. */
  projected: boolean;
}

const MOST_PROJECTED = 10;

export function isHost({ state, player }: RaceProps): boolean {
  return state.race.host === player;
}

export function ownRacer({ state, player }: RaceProps): Racer | undefined {
  return state.racers.find((racer) => playsAs(racer, player));
}

export function rowsShown<Row>({ projected }: RaceProps, rows: Row[]): Row[] {
  return projected ? rows.slice(0, MOST_PROJECTED) : rows;
}
