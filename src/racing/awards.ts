import type { RankBy } from "../classroom/ranking.ts";
import { raceTotals, type Standing, type Total } from "./standings.ts";

const PLACES = 3;

export interface Award extends Total {
  /** Set for a winner. Anyone else is thanked for taking part. */
  place?: number;
}

/** An award for each racer who started a round and is still in the race, best first. A winner has solved something. */
export function awardsOf(by: RankBy, results: readonly Standing[][]): Award[] {
  const started = new Set(results.flat().flatMap(({ racer, run }) => (run ? racer.id : [])));
  return raceTotals(by, results)
    .filter(({ racer }) => started.has(racer.id) && racer.removedFrom === null)
    .map((total) => ({
      ...total,
      place: total.solved > 0 && total.rank && total.rank <= PLACES ? total.rank : undefined,
    }));
}
