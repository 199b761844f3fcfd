import type { TermResults } from "../../src/classroom/reports.ts";
import { exactSeconds } from "../../src/play/clock.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { keepAsText, writeCsv } from "../shared/csv.ts";
import type { Visit } from "../shared/visit.ts";
import { puzzleName, setName } from "./words.ts";

/** A row for each pupil and puzzle. */
export function resultsCsv(visit: Visit, { sets, rows }: TermResults): string {
  const { states, csvColumns, units, yes, no } = visit.t.classroom;
  const columns = sets.flatMap((set) =>
    set.puzzles.map((puzzle) => ({
      ...puzzle,
      name: keepAsText(puzzleName(visit, puzzle)),
      set: keepAsText(setName(visit, set)),
      unit: units[openBoard(puzzle.board).puzzle.parUnit],
    })),
  );
  const records = rows.flatMap(({ pupil, bySet }) =>
    bySet.flat().map((progress, i) => {
      const { game, distance, effort, count } = progress ?? {};
      const { slot, name, par, set, unit } = columns[i];
      return [
        keepAsText(pupil.name),
        slot + 1,
        name,
        game ? (game.won ? states.solved : states.playing) : states.notStarted,
        game?.moves,
        game?.steps,
        par?.length,
        par?.optimal ? yes : no,
        game && Math.round(game.elapsedMs / 1000),
        game && (game.helped ? yes : no),
        distance?.length,
        set,
        unit,
        game?.restarts,
        effort,
        game && exactSeconds(game.elapsedMs),
        distance && (distance.optimal ? no : yes),
        count,
      ];
    }),
  );
  return writeCsv([csvColumns, ...records]);
}
