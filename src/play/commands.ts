import { advance, type Board, inTray, pieceAt, type Step } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import type { Direction } from "../board/direction.ts";
import { excerpt, type Result } from "../board/problem.ts";
import { intoMoves, readMoves } from "../puzzles/moves.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Help } from "./coach.ts";
import { HELP } from "./coach.ts";
import type { Question } from "./report.ts";

export const CONTROLS = ["undo", "redo", "restart", ...HELP] as const;
export type Control = (typeof CONTROLS)[number];
export type Keyword = Control | "board" | "gaps" | "help";

/** The words of every language, in the form that `squeeze` gives. */
export interface Vocabulary {
  keywords: ReadonlyMap<string, Keyword>;
  directions: ReadonlyMap<string, Direction>;
  /** From a spoken name to a piece's name, or to "soldier" for all of them. */
  pieces: ReadonlyMap<string, string>;
  /** Each captures the row's number, or the piece's name. */
  row: readonly RegExp[];
  where: readonly RegExp[];
  /** Words that add nothing, such as "move". */
  filler: RegExp;
  numerals: string;
}

export type Command =
  | { kind: "moves"; moves: Step[][] }
  | { kind: "cell"; cell: string }
  | { kind: "undo" | "redo" | "restart" }
  | { kind: "help"; help: Help }
  | { kind: "question"; question: Question };

/** Drops what people vary: letter case, full-width forms, spaces and punctuation. */
export function squeeze(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]+/gu, "");
}

export function isControl(text: string): text is Control {
  return (CONTROLS as readonly string[]).includes(text);
}

export function controlCommand(control: Control): Command {
  return control === "undo" || control === "redo" || control === "restart"
    ? { kind: control }
    : { kind: "help", help: control };
}

const LONGEST_PHRASE = 80;

export function readCommand(puzzle: Puzzle, board: Board, text: string, words: Vocabulary): Result<Command> {
  const phrase = squeeze(text);
  if (!phrase) {
    return /[?？]/.test(text) ? ask({ kind: "help" }) : { problem: { code: "emptyCommand" } };
  }
  const keyword = words.keywords.get(phrase);
  if (keyword) return isControl(keyword) ? { value: controlCommand(keyword) } : ask({ kind: keyword });

  const written = puzzle.splitMoves(text);
  if (written.value) return playText(puzzle, board, text);
  const spoken = phrase.length <= LONGEST_PHRASE ? readPhrase(puzzle, board, phrase, words) : undefined;
  if (spoken) return spoken;
  // Text that starts as moves do gets the more useful message, which names the bad one.
  const [firstWord] = text.trim().split(/[\s,-]/, 1);
  if (puzzle.splitMoves(firstWord).value || /^[a-z]\d/.test(phrase)) return written;
  return { problem: { code: "unknownCommand", text: excerpt(text.trim()), example: puzzle.exampleMove } };
}

const ask = (question: Question): Result<Command> => ({ value: { kind: "question", question } });

export function playText(puzzle: Puzzle, board: Board, text: string): Result<Command> {
  const { value, problem } = readMoves(puzzle, board, text);
  if (problem) return { problem };
  if (value.length === 0) return { problem: { code: "emptyCommand" } };
  return { value: { kind: "moves", moves: intoMoves(puzzle, value.flat()) } };
}

function readPhrase(puzzle: Puzzle, board: Board, phrase: string, words: Vocabulary): Result<Command> | undefined {
  const rowText = capture(words.row, phrase);
  if (rowText) {
    const row = words.numerals.indexOf(rowText) + 1 || +rowText;
    if (row >= 1 && row <= board.height) return ask({ kind: "row", row });
    return { problem: { code: "noSuchRow", row, rows: board.height } };
  }
  const sought = capture(words.where, phrase);
  if (sought) {
    if (words.keywords.get(sought) === "gaps") return ask({ kind: "gaps" });
    const pieces = findPieces(board, sought, words);
    return pieces.length ? ask({ kind: "where", pieces }) : { problem: { code: "noSuchPiece", text: excerpt(sought) } };
  }
  return readSlide(puzzle, board, phrase.replace(words.filler, ""), words);
}

function capture(patterns: readonly RegExp[], phrase: string): string | undefined {
  return patterns.map((pattern) => pattern.exec(phrase)?.[1]).find(Boolean);
}

/** "cao cao down", "7 left", "b4 down right", a name alone (a click) or, on number boards, a direction alone. */
function readSlide(puzzle: Puzzle, board: Board, phrase: string, words: Vocabulary): Result<Command> | undefined {
  const [subject, path] = takeDirections(phrase, words);
  if (!subject)
    return path.length && puzzle.splitMoves(path[0]).value ? playText(puzzle, board, path.join(" ")) : undefined;

  const cell = readCell(subject);
  if (cell && !inTray(board, cell)) return { problem: { code: "noSuchCell", cell: subject } };
  if (cell && !path.length) return { value: { kind: "cell", cell: subject } };
  if (cell && pieceAt(board, cell) < 0) return { problem: { code: "emptyCell", cell: subject } };
  const pieces = cell ? [pieceAt(board, cell)] : findPieces(board, subject, words);
  if (pieces.length === 0) {
    const looksLikeName = path.length > 0 || words.pieces.has(subject) || /^\d+$/.test(subject);
    return looksLikeName ? { problem: { code: "noSuchPiece", text: excerpt(subject) } } : undefined;
  }
  if (pieces.length > 1) return ask({ kind: "where", pieces });

  const [piece] = pieces;
  if (!path.length) return { value: { kind: "cell", cell: cellName(board.pieces[piece]) } };
  const steps: Step[] = [];
  for (const direction of path) {
    const reached = advance(board, steps);
    if (puzzle.isWon(reached)) break;
    const pushed = puzzle.push(reached, piece, direction);
    if (pushed.problem) return pushed;
    steps.push(...pushed.value);
  }
  return { value: { kind: "moves", moves: intoMoves(puzzle, steps) } };
}

function takeDirections(phrase: string, words: Vocabulary): [subject: string, path: Direction[]] {
  const last = [...words.directions].find(([word]) => phrase.endsWith(word));
  if (!last) return [phrase, []];
  const [subject, path] = takeDirections(phrase.slice(0, -last[0].length), words);
  return [subject, [...path, last[1]]];
}

function findPieces(board: Board, spoken: string, words: Vocabulary): number[] {
  const wanted = words.pieces.get(spoken) ?? spoken;
  return board.pieces.flatMap(({ name }, index) => (name === wanted || name.startsWith(`${wanted}-`) ? [index] : []));
}
