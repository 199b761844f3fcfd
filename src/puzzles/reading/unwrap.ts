import type { Size } from "../../board/board.ts";
import { type Captioned, withoutCaptions } from "./captions.ts";
import { delimiterOf, toCells, withoutMargins } from "./cells.ts";
import { isHyphenated, withoutHyphens } from "./hyphens.ts";
import type { Unwrapped } from "./notation.ts";
import { couldBeRow } from "./row-like.ts";
import { isBlank } from "./tidy.ts";

// Removes what surrounds a board: captions, a label, a size, brackets, table rules and separators. A "[" or a "-" may
// be either wrapping or a cell, so each step returns every possibility. The notations then reject the wrong ones.

interface Wrapped {
  lines: string[];
  size?: Size;
}

const SIZE = /(\d{1,3}) ?[x×*] ?(\d{1,3})/i;
const SIZE_PREFIX = /^\s*(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*:/i;
const SIZE_LINE = /^[ \t]*(\d\d?)(?:(\s*[x×*]\s*|[\s,;]+)(\d\d?))?[\s,;:]*$/i;
const BRACKET = /[[\](){}【】]/;

/** Gives every way to read tidied text as cells, starting with the one that removes least. */
export function unwrap(text: string): Unwrapped[] {
  return filledLines(text).flatMap(withoutCaptions).flatMap(unwrapBody);
}

function unwrapBody({ above, body, below }: Captioned): Unwrapped[] {
  // A first row may follow a label on the same line, as in "board = [KKLL,".
  const unlabelled = above.flatMap((line) => withoutLabel({ lines: [line] }).flatMap(({ lines }) => lines));
  const captions = [...unlabelled, ...below];
  return withoutLabel({ lines: body, size: sizeOfList(above.join(" "), body) })
    .flatMap(withoutSize)
    .flatMap(withoutBrackets)
    .map(withoutFrame)
    .flatMap(intoRows)
    .flatMap((text) => [text, ...withoutHyphens(text.lines).map((lines) => ({ ...text, lines }))])
    .flatMap(intoCells)
    .map((text) => ({ ...text, doubtful: captions.find((line) => couldBeRow(line, text.rows)) }));
}

/** Drops blank lines. A row of empty cells may be a row of gaps, so a version that keeps such rows is given too. */
function filledLines(text: string): string[][] {
  const all = text.split("\n");
  const filled = all.filter((line) => !isBlank(line));
  const withGapRows = all.filter((line) => !isBlank(line) || /^([\t,;]{3}|(\| *){5}|-{4})$/.test(line));
  return withGapRows.length > filled.length ? [filled, withGapRows] : [filled];
}

/** Finds a size in the caption of a one-line board. The size says how to cut that line into rows. */
function sizeOfList(words: string, lines: string[]): Size | undefined {
  const isList = lines.length === 1 && (isHyphenated(lines[0]) || !/[/|;-]|[\])}].*[[({]/.test(lines[0]));
  const match = isList && SIZE.exec(words);
  return match ? { width: +match[1], height: +match[2] } : undefined;
}

/** Removes a label such as "Puzzle 3:", "board =" or "array(". */
function withoutLabel(text: Wrapped): Wrapped[] {
  const [first, ...rest] = text.lines;
  if (SIZE_PREFIX.test(first)) return [text];
  const labels = [/^[^:]{1,200}: */, /^[^=]{1,200}= *(?:new [\w[\]]+|[\w.]+(?=\())?/, /^[\w.]+(?=\()/]
    .map((pattern) => pattern.exec(first)?.[0] ?? "")
    .filter((label) => /\p{L}/u.test(label));
  const unlabelled = labels.map((label) => {
    const lines = [first.slice(label.length), ...rest].filter((line) => line.trim());
    return { lines, size: sizeOfList(label, lines) ?? text.size };
  });
  return [text, ...unlabelled.filter(({ lines }) => lines.length > 0)];
}

/** Removes a size: "3x3:" before a board, as in Simon Tatham's game IDs, or "3", "3 3" or "3x3" above it. */
function withoutSize(text: Wrapped): Wrapped[] {
  const [first, ...rest] = text.lines;
  const prefix = SIZE_PREFIX.exec(first);
  if (prefix && first.slice(prefix[0].length).trim()) {
    return [{ lines: [first.slice(prefix[0].length), ...rest], size: { width: +prefix[1], height: +prefix[2] } }];
  }
  const [, a, between = "", b = a] = SIZE_LINE.exec(first) ?? [];
  if (!a || rest.length === 0) return [text];
  // "3x2" is width first, as everywhere here. Programs write "3 2" either way round.
  const sizes = [{ width: +a, height: +b }];
  if (a !== b && (rest.length > 1 || !/[x×*]/i.test(between))) sizes.push({ width: +b, height: +a });
  return [text, ...sizes.map((size) => ({ lines: rest, size }))];
}

function withoutBrackets(text: Wrapped): Wrapped[] {
  if (!text.lines.some((line) => BRACKET.test(line))) return [{ ...text, lines: withLastCell(text.lines) }];
  const filled = text.lines.filter((line) => !isBlank(line.split(BRACKET).join("")));
  const rows = filled.length === 1 ? filled[0].split(/[\])}】] ?[,;]? *[[({【]/) : filled;
  const lines = rows.map((row) =>
    row
      .replace(/[\])}】] ?[,;.]? ?$/, "")
      .split(BRACKET)
      .join(""),
  );
  const mayBePieces = !text.lines.some((line) => /\[\]|\(\)|\{\}/.test(line));
  return [...(lines.length > 0 ? [{ ...text, lines }] : []), ...(mayBePieces ? [text] : [])];
}

/** Restores a gap in a spreadsheet's last cell, which is lost when the pasted text is trimmed. */
function withLastCell(lines: string[]): string[] {
  const delimiter = delimiterOf(lines[0]);
  if (!delimiter || delimiter === "|" || lines.length < 2) return lines;
  const rows = lines.map((line) => line.split(delimiter));
  const last = rows[rows.length - 1];
  const isTrimmed = last.length === rows[0].length - 1 && rows.flat().every((cell) => /^ *[1-9]\d? *$/.test(cell));
  return isTrimmed ? [...lines.slice(0, -1), last.join(delimiter) + delimiter] : lines;
}

/** Removes a table's outer bars, the "> " of a quotation, and a slash that ends a row. */
function withoutFrame({ lines, size }: Wrapped): Wrapped {
  const quoted = lines.every((line) => line.startsWith("> "));
  const bare = lines.map((line) => line.slice(quoted ? 2 : 0).replace(/^ *\|(.*)\| *$/, "$1"));
  return { lines: bare.map((line) => line.replace(/\/ *$/, "")), size };
}

/** A board on one line is either rows with a separator between them, or a plain list of cells. */
function intoRows(text: Wrapped): Wrapped[] {
  if (text.lines.length > 1) return [text];
  const [line] = text.lines;
  const separators = line.includes("/") ? ["/"] : ["\\n", "|", "-", ";", ",", "\t", " "];
  const split = separators
    .map((separator) => ({ ...text, lines: splitAt(line, separator) }))
    .filter(({ lines }) => lines.length > 1);
  if (line.includes("/") && split.length > 0) return split;
  // Spaces in a long run of letters may be there only to make it easier to read.
  const runTogether = /\p{L}{5}/u.test(line) && line.includes(" ") && line.length > 20;
  return [text, ...split, ...(runTogether ? [{ ...text, lines: [line.replaceAll(" ", "")] }] : [])];
}

/** Splits a line into rows. A space beside every separator is padding, but any other space may be a gap. */
function splitAt(line: string, separator: string): string[] {
  const parts = line.split(separator).filter((part) => part.trim());
  const before = parts.slice(0, -1).every((part) => part.endsWith(" "));
  const after = parts.slice(1).every((part) => part.startsWith(" "));
  return parts.map((part, i) => part.slice(after && i > 0 ? 1 : 0, before && i < parts.length - 1 ? -1 : undefined));
}

/** Cuts the lines into cells. An empty column at the edge may be a margin or gaps, so both readings are given. */
function intoCells({ lines, size }: Wrapped): Unwrapped[] {
  const line = lines.length === 1 ? lines[0].replace(/^[\s,;]+/, "").replace(/(?<![\s,;])[\s,;]+$/, "") : undefined;
  const rows = toCells(lines);
  const trimmed = withoutMargins(rows);
  const hasMargins = trimmed.flat().length < rows.flat().length;
  return (hasMargins ? [trimmed, rows] : [rows]).map((each) => ({ rows: each, line, size }));
}
