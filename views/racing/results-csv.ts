import { exactSeconds } from "../../src/play/clock.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { RaceState } from "../../src/racing/heat.ts";
import { raceTotals, type Standing } from "../../src/racing/standings.ts";
import { teamTotals } from "../../src/racing/teams.ts";
import { boardTitle } from "../board/words.ts";
import { keepAsText, writeCsv } from "../shared/csv.ts";
import type { Visit } from "../shared/visit.ts";
import { resultWords, teamName } from "./words.ts";

/** A row for each racer and round that is over, in the order of the totals. A race of several classes has more columns. */
export function raceCsv(visit: Visit, { race, teams }: RaceState, results: Standing[][]): string {
  const { t } = visit;
  const { states, csvColumns, csvTeamColumns } = t.race;
  const rounds = results.map((standings, round) => {
    const { name, board } = race.rounds[round];
    const setup = openBoard(board);
    return {
      byRacer: new Map(standings.map((standing) => [standing.racer.id, standing])),
      unit: t.classroom.units[setup.puzzle.parUnit],
      puzzle: [keepAsText(name ?? boardTitle(visit, setup)), board],
    };
  });
  const totals = raceTotals(race.by, results);
  const inTeam = new Map(
    teamTotals(race.by, teams, totals).flatMap(({ team, rank, members }) =>
      members.map((member) => [member.racer.id, [keepAsText(teamName(t, team)), member.rank, rank]] as const),
    ),
  );
  const rows = totals.flatMap((total) =>
    rounds.flatMap(({ byRacer, unit, puzzle }, round) => {
      const standing = byRacer.get(total.racer.id);
      if (!standing) return [];
      const { rank, status, solved, ms, count, progress, toGo } = standing;
      const own = solved ? [exactSeconds(ms), count, unit, ""] : ["", "", unit, rank && (toGo ?? progress)];
      const overall = [total.rank, total.solved, exactSeconds(total.ms), total.count];
      const added = [...puzzle, resultWords(t, standing), ...(inTeam.get(total.racer.id) ?? [])];
      return [[keepAsText(total.racer.name), round + 1, rank, states[status], ...own, ...overall, ...added]];
    }),
  );
  return writeCsv([teams.length > 1 ? [...csvColumns, ...csvTeamColumns] : csvColumns, ...rows]);
}
