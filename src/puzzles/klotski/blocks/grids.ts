import { delimiterOf, withoutMargins } from "../../reading/cells.ts";
import { isBlank } from "../../reading/tidy.ts";

// Finds a start grid and a goal grid in text as people write it. It knows nothing of which letters make a puzzle.

export type Grid = string[][];

export interface Pair {
  start: Grid;
  goal: Grid;
  /** Whether a word or an arrow stood between the two. */
  stated: boolean;
}

const BETWEEN =
  /(?<=^|[\s-])(?:to|goal|target|end|finish)(?=$|[\s:-]):?|[-=]+>|[→⇒➡]|[到至]|(?:目[标標]|[终終][点點]):?/gim;
const GAP = /^(?:[._0□*?-]|)$/;
const WALL = /^[#█■]$/;
const WORDS = /\p{sc=Han}{2}|:|\p{Lu}\p{Ll}{2}|\p{L}{3} [\p{L}\d]|^(#|\/\/) \p{L}{2}/u;
/** More than two of the largest ruled grids, with their captions. */
const MOST_LINES = 64;
/** A row of letters may itself spell "to", so every such word is tried. */
const MOST_CUTS = 25;

/** Every way to cut the text into two grids. Of each cut, the way that leaves out least comes first. */
export function pairsIn(text: string): Pair[] {
  if (text.split("\n").length > MOST_LINES) return [];
  const stated = [...text.matchAll(BETWEEN)].map(({ 0: word, index }): [string, string] => [
    text.slice(0, index).replace(/-$/, ""),
    text.slice(index + word.length).replace(/^-/, ""),
  ]);
  const pairs = (cuts: [string, string][], isStated: boolean) =>
    cuts.slice(0, MOST_CUTS).flatMap((parts) =>
      [false, true].flatMap((captioned): Pair[] => {
        const [start, goal] = withOutline(parts.map((part) => gridOf(linesOf(part, captioned))));
        return start.length > 0 && goal.length > 0 ? [{ start, goal, stated: isStated }] : [];
      }),
    );
  return [...pairs(stated, true), ...pairs(unstatedCuts(text), false)];
}

/** The text as one grid, without its captions. */
export function gridIn(text: string): Grid {
  return gridOf(linesOf(text, true));
}

/** With no word between them, grids may be parted by an empty line, follow one another, or stand side by side. */
function unstatedCuts(text: string): [string, string][] {
  const cutAt = (lines: string[], at: number): [string, string] => [
    lines.slice(0, at).join("\n"),
    lines.slice(at).join("\n"),
  ];
  const all = text.split("\n");
  const atBlanks = all.flatMap((line, y) => (y > 0 && isBlank(line) && !isBlank(all[y - 1]) ? [cutAt(all, y)] : []));
  const filled = all.filter((line) => !isBlank(line));
  const halves = [filled, withoutCaptions(filled)].map((lines) => cutAt(lines, Math.ceil(lines.length / 2)));
  const columns = withoutCaptions(filled).map((line) => line.trim().split(/\s+/));
  const sides = [0, 1].map((side) => columns.map((words) => words[side]).join("\n"));
  const areSideBySide =
    (columns.length > 1 || filled[0]?.includes("/")) &&
    columns.every((words) => words.length === 2 && words[0].length > 1);
  return [...halves, ...(areSideBySide ? [[sides[0], sides[1]] as [string, string]] : []), ...atBlanks];
}

/** A grid's rows, whether they were on lines of their own or on one. */
function linesOf(part: string, captioned: boolean): string[] {
  const typed = part
    .replace(/^[^\n:]*:[ \t]*(?=\S)/gm, "")
    .replace(/\] ?,?\s*\[/g, "\n")
    .replace(/^> |[[\]{}]/gm, "")
    .split("\n")
    .filter((line) => !isBlank(line));
  const lines = captioned ? withoutCaptions(typed) : typed;
  if (lines.length !== 1) return lines.map((line) => line.replace(/\/\s*$/, "").replace(/^ *\|(.*)\| *$/, "$1"));
  const line = lines[0].replace(/^[\s,;]+|[\s,;]+$/g, "");
  const separator = ["/", "\\n", "|", ";", "-", ",", "\t", " "].find((each) => line.includes(each)) ?? "\n";
  return line
    .split(separator)
    .map((row) => row.trim())
    .filter(Boolean);
}

/** Drops the lines above and below that are words, or plain letters of quite another length than the rows. */
function withoutCaptions(lines: string[]): string[] {
  const lengths = lines.map((line) => line.trim().length).sort((a, b) => a - b);
  const usual = lengths[lengths.length >> 1];
  const isRow = (line: string) =>
    /\S\/\S+\/\S|^\S+\/\S+$/.test(line.trim()) ||
    !(WORDS.test(line) || (/^\p{L}{3,}\d*$/u.test(line) && !/(.)\1/.test(line) && Math.abs(line.length - usual) > 1));
  const first = lines.findIndex(isRow);
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(isRow) + 1);
}

/** A space that is no separator is kept, as " ". */
function gridOf(lines: string[]): Grid {
  const margin = Math.min(...lines.map((line) => line.search(/[^ ]/)));
  const isSpaced = lines.every((line) => /^ *\S( +\S)+ *$/u.test(line));
  const rows = lines.map((line) => {
    const bare = /^[^,;\t]{2,}[,;\t]+$/.test(line) ? line.replace(/[,;\t]+$/, "") : line;
    const delimiter = delimiterOf(bare);
    if (delimiter) return bare.split(delimiter).map((cell) => cell.trim());
    return isSpaced ? bare.trim().split(/ +/) : [...bare.slice(margin).trimEnd()];
  });
  // A link has 0 for a gap and 1 for a wall, because chat apps cut links at dots and hashes.
  const isLink = rows.flat().every((cell) => /^[A-Za-z01]$/.test(cell));
  const symbol = (cell: string) => (GAP.test(cell) ? "." : WALL.test(cell) || (isLink && cell === "1") ? "#" : cell);
  // Where gaps have a mark of their own, a spreadsheet's empty columns are only its margins.
  const marksGaps = rows.flat().some((cell) => cell && GAP.test(cell));
  const hasMargins = marksGaps && rows.every((row) => row.at(-1) === "" || row[0] === "");
  return (hasMargins ? withoutMargins(rows) : rows).map((row) => row.map(symbol));
}

/** Some files draw only the floor, and leave the walls blank. That is trusted if both grids have the same outline. */
function withOutline(grids: Grid[]): Grid[] {
  const [first, second] = grids.map((grid) => grid.map((row) => row.map((cell) => cell === " ").join()).join("/"));
  if (first !== second) return grids;
  const width = Math.max(...grids[0].map(({ length }) => length));
  const walled = (row: string[]) => Array.from({ length: width }, (_, x) => row[x]?.trim() || "#");
  return grids.map((grid) => grid.map(walled));
}
