import { stringify } from "csv-stringify/sync";
import type { ClassWithPuzzles, PupilRow } from "../../src/classroom/progress.ts";
import type { Visit } from "../shared/visit.ts";
import { puzzleName } from "./words.ts";

/** Excel would turn "007", "3-1" or "1e5" into a number or a date. A plain seat number loses nothing by that. */
function keepAsText(name: string): string {
  return /^\d[\d\s.,:/%eE-]*$/.test(name) && !/^[1-9]\d{0,8}$/.test(name) ? `'${name}` : name;
}

/** A row for each pupil and puzzle. The byte-order mark is what makes Excel read Chinese as UTF-8. */
export function resultsCsv(visit: Visit, { puzzles }: ClassWithPuzzles, rows: PupilRow[]): string {
  const { states, csvColumns, yes, no } = visit.t.classroom;
  const records = rows.flatMap(({ pupil, standings }) =>
    puzzles.map((puzzle, slot) => {
      const { game, distance } = standings[slot] ?? {};
      return [
        keepAsText(pupil.name),
        slot + 1,
        puzzleName(visit, puzzle),
        game ? (game.won ? states.solved : states.playing) : states.notStarted,
        game?.moves,
        game?.steps,
        puzzle.par.length,
        puzzle.par.optimal ? yes : no,
        game && Math.round(game.elapsedMs / 1000),
        game && (game.helped ? yes : no),
        distance?.length,
      ];
    }),
  );
  return stringify([csvColumns, ...records], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
}
