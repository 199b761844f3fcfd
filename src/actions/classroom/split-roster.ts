import { CsvError, parse } from "csv-parse/sync";
import { MOST_COLUMNS, MOST_LINES, type Row, tidyRows } from "../../classroom/roster-cells.ts";
import type { ActionResult, Refusal } from "../refusal.ts";

/** Where two kinds are on as many lines, the earlier is taken, since a name may have a comma in it. */
const DELIMITERS = [["|"], [";", "；"], [",", "，", "、"]];

const TOO_BIG: Refusal = { code: "bigRoster", lines: MOST_LINES, columns: MOST_COLUMNS };

function delimiterOf(lines: string[]): string[] {
  const counts = DELIMITERS.map((marks) => lines.filter((line) => marks.some((mark) => line.includes(mark))).length);
  const commonest = Math.max(...counts);
  // Tabs between cells come from a spreadsheet, whose cells may hold the other marks. Tabs at a cell's edge are padding.
  const tabbed = lines.filter((line) => /[^\s,;] *\t\s*[^\s,;]/.test(line)).length;
  return tabbed * 2 >= commonest ? ["\t"] : DELIMITERS[counts.indexOf(commonest)];
}

/** Splits a paste into rows and cells. */
export function splitRoster(text: string): ActionResult<Row[]> {
  const all = text.replace(/^\ufeff/, "").split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const lines = all.slice(0, all.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
  if (lines.length > MOST_LINES) return { problem: TOO_BIG };
  const split: Row[] = [];
  let line = 1;
  try {
    // Spaces around a cell are dropped here, because the library's own trimming refuses a name such as `"Bo" Wu`.
    parse(lines.map((each) => each.replace(/(^|[\t,;|]) +"/g, '$1"').replace(/" +(?=[\t,;|]|$)/g, '"')).join("\n"), {
      delimiter: delimiterOf(lines),
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record(cells, read) {
        split.push({ line, cells });
        line = read.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return { problem: { code: "openQuote", line } };
    throw error;
  }
  const rows = tidyRows(split);
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS)) return { problem: TOO_BIG };
  return rows.length > 0 ? { value: rows } : { problem: { code: "noRoster" } };
}
