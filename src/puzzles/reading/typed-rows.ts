import type { Size } from "../../board/board.ts";

// Turns text, as people type and spreadsheets save it, into rows of cells. It knows nothing of what cells mean.

/** Folds full-width forms and Chinese punctuation into ASCII, and drops invisible characters, quotes and code fences. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/^(```|~~~)\w*$/gm, "")
    .replace(/、/g, ",")
    .replace(/[。·•]/g, ".")
    .replace(/[‐-―−]/g, "-")
    .replace(/["'`‘’“”「」『』]/g, "");
}

/** A line with no cell in it: a spreadsheet's empty row, or the rule of a Markdown table. */
export const isBlank = (line: string): boolean => /^[\s,;|:=-]*$/.test(line);

/** Splits a board that was written on one line. */
export function splitLine(line: string): string[] {
  const text = line.replace(/[\])}】]\s*,?\s*[[({【]/g, "/");
  const separator = ["/", "|", "-", ";"].find((each) => text.includes(each));
  // Semicolons between single cells are a list, and not rows.
  if (!separator || (separator === ";" && /^\s*\d*\s*(;\s*\d*\s*)+$/.test(text) && !/\d{3}/.test(text))) return [text];
  return text.split(separator).filter((row) => row.trim());
}

export function inRowsOf(width: number, cells: string[]): string[][] {
  return Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

const GAP = /^(0+|[._@*□空]|)$/;

/** Cells with every kind of gap written as ".". A lettered grid of one of `fixedSizes` keeps its empty columns. */
export function toRows(lines: string[], fixedSizes: readonly Size[] = []): string[][] {
  const bare = lines.map((line) =>
    line
      .replace(/[[\](){}【】]/g, "")
      .replace(/^ *\|(.*)\| *$/, "$1")
      .replace(/\/ *$/, ""),
  );
  const dotted = bare.every((line) => /^\d+(\.\d+)+$/.test(line.trim()));
  const spaced =
    bare.some((line) => /\d[\s,;|]+[\d._]|\d\d[\s,;|]/.test(line.trim())) && !/\d{3}|[a-z]{2}/i.test(bare.join(" "));
  const rows = bare.map((line) => {
    const delimiter = ["\t", ",", ";", "|"].find((each) => line.includes(each));
    const cells = delimiter ? line.split(delimiter).map((cell) => cell.trim()) : [];
    // One filled cell beside stray delimiters is a whole row that was kept in a single column.
    if (cells.filter(Boolean).length > 1 || (delimiter && cells.every((cell) => cell.length <= 2))) return cells;
    const text = delimiter ? cells.join("") : line.trim();
    if (dotted) return text.split(".");
    return spaced ? text.split(/\s+/) : [...text.replace(/\s/g, "")];
  });
  return trimMargins(rows, fixedSizes).map((row) =>
    row.map((cell) => (GAP.test(cell) ? "." : cell.replace(/^(\d+)\.0+$/, "$1").replace(/^0+$/, "."))),
  );
}

/** Drops the empty cells that stray delimiters leave around a board, while keeping those that are its gaps. */
function trimMargins(rows: string[][], fixedSizes: readonly Size[]): string[][] {
  const filled = rows.filter((row) => row.some(Boolean));
  if (filled.length === 0) return rows;
  let first = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  let end = Math.max(...filled.map((row) => row.findLastIndex(Boolean) + 1));
  // A whole column of a fixed-size board can be empty, as can the last cell of a flat list.
  const size = fixedSizes.find(
    ({ width, height }) => rows.length === height && rows.every((row) => row.length === width),
  );
  if (size && /[a-z]/i.test(rows.join())) [first, end] = [0, size.width];
  if (rows.length === 1)
    [first, end] = rows[0].some((cell) => cell && GAP.test(cell)) ? [first, end] : [0, rows[0].length];
  return rows.map((row) => row.slice(first, end));
}
