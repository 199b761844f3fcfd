import { exactSeconds } from "../../src/play/clock.ts";
import type { Race } from "../../src/racing/race.ts";
import { raceTotals, type Standing } from "../../src/racing/standings.ts";
import { keepAsText, writeCsv } from "../shared/csv.ts";
import type { Visit } from "../shared/visit.ts";
import { trackOf } from "./words.ts";

/** A row for each racer and round that is over, in the order of the totals. */
export function raceCsv({ t }: Visit, race: Race, results: Standing[][]): string {
  const { states, csvColumns } = t.race;
  const rounds = results.map((standings, round) => ({
    byRacer: new Map(standings.map((standing) => [standing.racer.id, standing])),
    unit: t.classroom.units[trackOf(race, round).puzzle.parUnit],
  }));
  const rows = raceTotals(race.by, results).flatMap((total) =>
    rounds.flatMap(({ byRacer, unit }, round) => {
      const standing = byRacer.get(total.racer.id);
      if (!standing) return [];
      const { rank, solved, ms, count, progress } = standing;
      const state = rank === undefined ? states.helped : solved ? states.solved : states.unsolved;
      const own = solved ? [exactSeconds(ms), count, unit, ""] : ["", "", unit, rank && progress];
      const overall = [total.rank, total.solved, exactSeconds(total.ms), total.count];
      return [[keepAsText(total.racer.name), round + 1, rank, state, ...own, ...overall]];
    }),
  );
  return writeCsv([csvColumns, ...rows]);
}
