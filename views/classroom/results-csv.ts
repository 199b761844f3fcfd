import { stringify } from "csv-stringify/sync";
import type { TermResults } from "../../src/classroom/reports.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { Visit } from "../shared/visit.ts";
import { puzzleName, setName } from "./words.ts";

const SEAT_NUMBER = /^[1-9]\d{0,8}$/;
const CONSTANT = /^(true|false|#[a-z/0]+[!?]?)$/i;
const MONTH =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?/gi;
/** What a number, a sum of money, a date or a time is made of, apart from a month's name. */
const NUMERIC = /^([\d\s.,:/%()\p{Sc}+e年月日时時分秒〇一二三四五六七八九十-]|[ap]m?|[上下]午)*$/iu;

/** Excel would turn "007", "May 5", "3月1日" or "TRUE" into a value. A plain seat number loses nothing by that. */
function keepAsText(name: string): string {
  const text = name.normalize("NFKC");
  const isValue = CONSTANT.test(text) || (/\d|.月.+日/.test(text) && NUMERIC.test(text.replace(MONTH, "")));
  return isValue && !SEAT_NUMBER.test(name) ? `'${name}` : name;
}

/** A row for each pupil and puzzle. The byte-order mark is what makes Excel read Chinese as UTF-8. */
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
    bySet.flat().map((standing, i) => {
      const { game, distance, effort } = standing ?? {};
      const { slot, name, par, set, unit } = columns[i];
      return [
        keepAsText(pupil.name),
        slot + 1,
        name,
        game ? (game.won ? states.solved : states.playing) : states.notStarted,
        game?.moves,
        game?.steps,
        par.length,
        par.optimal ? yes : no,
        game && Math.round(game.elapsedMs / 1000),
        game && (game.helped ? yes : no),
        distance?.length,
        set,
        unit,
        game?.restarts,
        effort,
        game && (Math.floor(game.elapsedMs / 10) / 100).toFixed(2),
        distance && (distance.optimal ? no : yes),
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
