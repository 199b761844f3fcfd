import { exactSeconds } from "../../src/play/clock.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { Race } from "../../src/racing/race.ts";
import { raceTotals, type Standing } from "../../src/racing/standings.ts";
import { boardTitle } from "../board/words.ts";
import { keepAsText, writeCsv } from "../shared/csv.ts";
import type { Visit } from "../shared/visit.ts";
import { resultWords } from "./words.ts";

/** A row for each racer and round that is over, in the order of the totals. */
export function raceCsv(visit: Visit, race: Race, results: Standing[][]): string {
  const { t } = visit;
  const { states, csvColumns } = t.race;
  const rounds = results.map((standings, round) => {
    const { name, board } = race.rounds[round];
    const setup = openBoard(board);
    return {
      byRacer: new Map(standings.map((standing) => [standing.racer.id, standing])),
      unit: t.classroom.units[setup.puzzle.parUnit],
      puzzle: [keepAsText(name ?? boardTitle(visit, setup)), board],
    };
  });
  const rows = raceTotals(race.by, results).flatMap((total) =>
    rounds.flatMap(({ byRacer, unit, puzzle }, round) => {
      const standing = byRacer.get(total.racer.id);
      if (!standing) return [];
      const { rank, status, solved, ms, count, progress, toGo } = standing;
      const own = solved ? [exactSeconds(ms), count, unit, ""] : ["", "", unit, rank && (toGo ?? progress)];
      const overall = [total.rank, total.solved, exactSeconds(total.ms), total.count];
      const added = [...puzzle, resultWords(t, standing)];
      return [[keepAsText(total.racer.name), round + 1, rank, states[status], ...own, ...overall, ...added]];
    }),
  );
  return writeCsv([csvColumns, ...rows]);
}
