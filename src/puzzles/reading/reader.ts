import { advance } from "../../board/board.ts";
import type { NotationName } from "../../board/notation-names.ts";
import { boardsOffered, excerpt, type Problem, type Result } from "../../board/problem.ts";
import { readMoves } from "../moves.ts";
import type { Setup } from "../puzzle.ts";
import { ALL_PUZZLES, openBoard } from "../registry/puzzles.ts";
import { levelNamed } from "./level-names.ts";
import type { Unwrapped, WithGoal } from "./notation.ts";
import { isBlank, tidy } from "./tidy.ts";
import { unwrap } from "./unwrap.ts";

// Reads a board that someone typed or pasted, for links, the editor, classes and the command line. It unwraps the text
// and tries every notation of every puzzle. If that gives one board, or only one with the usual pieces, it is accepted.
// If it gives several, the problem offers them all. If it gives none, the error comes from the notation that fits best.
// Text that holds a start and its goal is two grids, and is read apart from all that.

export interface Reading extends Setup {
  notation: NotationName;
}

interface Trial {
  result: Result<Reading>;
  likeness: number;
}

const LONGEST_TEXT = 10_000;
/** Text that fits no notation this well gets a general error, rather than one notation's error. */
const LEAST_LIKENESS = 0.4;

const KINDS_WITH_LEVELS = ALL_PUZZLES.filter(({ levels }) => levels.length > 0).map(({ kind }) => kind);
const LEVEL_LINK = new RegExp(`/(?:${KINDS_WITH_LEVELS.join("|")})/([\\w-]+)`, "i");
const JSON_OBJECT = /^[\s[]*\{\s*\w+ ?:/;
const WALL = /^ *#{6}/m;

/** A playable board, in any notation that we know. */
export function readBoard(input: string): Result<Reading> {
  const read = readUnfinished(input);
  const problem = read.value?.puzzle.shortcoming(read.value.board);
  return problem ? { problem } : read;
}

/** The same, but a board that still lacks a piece or its gaps is accepted, for the editor to finish. */
export function readUnfinished(input: string): Result<Reading> {
  if (input.length > LONGEST_TEXT) return { problem: badBoard(input) };
  const text = tidy(input);
  return readLink(text) ?? readText(text);
}

/** One of our own links gives the position that it shows. */
function readLink(text: string): Result<Reading> | undefined {
  const slug = LEVEL_LINK.exec(text)?.[1];
  if (slug) {
    const level = levelNamed(slug);
    return level ? { value: { ...openBoard(level.board), notation: "link" } } : { problem: badBoard(slug) };
  }
  const query = /\?(\S*\bboard=\S*)/.exec(text)?.[1];
  if (!query) return undefined;
  const fields = new URLSearchParams(query.replace(/#.*|[)>\],]+$/, "").replaceAll("&amp;", "&"));
  const start = readText(tidy(fields.get("board") ?? ""));
  if (start.problem) return start;
  const { puzzle, board } = start.value;
  const moves = readMoves(puzzle, board, fields.get("moves") ?? "");
  return moves.problem ? moves : { value: { puzzle, board: advance(board, moves.value.flat()), notation: "link" } };
}

function readText(text: string): Result<Reading> {
  if (text.split("\n").every(isBlank)) return { problem: { code: "noBoard" } };
  const paired = readWithGoal(text);
  if (paired?.goal === "stated") return paired.result;
  const read = readOneGrid(text);
  const isPair = paired?.goal === "implied" && paired.result.value;
  const isSettled = read.value || (!isPair && boardsOffered(read.problem).length > 0);
  return paired && !isSettled ? paired.result : read;
}

/** Reads tidied text as a start and its goal, if some puzzle takes it for that. */
export function readWithGoal(text: string): { result: Result<Reading>; goal: WithGoal["goal"] } | undefined {
  for (const puzzle of ALL_PUZZLES) {
    const { result, goal } = puzzle.readWithGoal?.(text) ?? {};
    if (!result || !goal) continue;
    const notation = goal === "missing" ? "pieces" : "withGoal";
    return { result: result.problem ? result : { value: { puzzle, board: result.value, notation } }, goal };
  }
  return undefined;
}

function readOneGrid(text: string): Result<Reading> {
  const isJson = JSON_OBJECT.test(text);
  // A second field may change what the board means, as a width or a goal does.
  if (isJson && text.split(":").length > 2) return { problem: { code: "otherProgram" } };

  const texts = unwrap(text);
  const unknown: Problem =
    isJson || WALL.test(text) ? { code: "otherProgram" } : badBoard(text.trim().replaceAll("\n", "/"));
  const sure = texts.filter(({ doubtful }) => !doubtful);
  const read = settle(sure, unknown);
  if (read.value || boardsOffered(read.problem).length > 0) return read;
  return doubtAbout(texts, read.problem) ?? read;
}

/** The one board that the texts mean, or the choice between several, or the likeliest thing that is wrong. */
function settle(texts: Unwrapped[], unknown: Problem): Result<Reading> {
  const trials = texts.flatMap(tryNotations);
  const readings = distinctReadings(trials);
  if (readings.length === 1) return { value: readings[0] };
  if (readings.length > 1) return chooseAmong(readings);
  if (unknown.code === "otherProgram") return { problem: unknown };
  const [nearest] = trials.filter(({ likeness }) => likeness >= LEAST_LIKENESS).sort(likestFirst);
  return nearest?.result ?? { problem: unknown };
}

/** Takes the only reading with the usual pieces. Otherwise it offers them all, with the likeliest first. */
function chooseAmong(readings: Reading[]): Result<Reading> {
  const usual = readings.filter(({ puzzle, board }) => puzzle.hasUsualPieces?.(board));
  // The usual pieces are no evidence against another puzzle, or against a board in our own letters.
  const hasRival = readings.some(({ puzzle, notation }) => puzzle !== readings[0].puzzle || notation === "shapes");
  if (usual.length === 1 && !hasRival) return { value: usual[0] };
  return { problem: { code: "severalBoards", boards: [...new Set([...usual, ...readings])].map(written) } };
}

/** If the text is a board only without a line that could be one of its rows, that board is offered but not taken. */
function doubtAbout(texts: Unwrapped[], cause: Problem): Result<Reading> | undefined {
  for (const line of new Set(texts.flatMap(({ doubtful }) => doubtful ?? []))) {
    const without = texts.filter(({ doubtful }) => doubtful === line);
    const { value, problem } = settle(without, cause);
    // The last row of a grid that is too short may pass for a common code, as "DEEF" does.
    if (value?.notation === "commonCode" && cause.code === "rowCount") continue;
    const boards = value && !value.puzzle.shortcoming(value.board) ? [written(value)] : boardsOffered(problem);
    if (boards.length > 0) return { problem: { code: "rowOrCaption", text: excerpt(line.trim()), cause, boards } };
  }
  return undefined;
}

function tryNotations(text: Unwrapped): Trial[] {
  const level = text.line === undefined ? undefined : levelNamed(text.line);
  if (level) return [{ result: { value: { ...openBoard(level.board), notation: "level" } }, likeness: 1 }];
  return ALL_PUZZLES.flatMap((puzzle) =>
    puzzle.notations.flatMap((notation) => {
      const likeness = notation.likeness(text);
      return (likeness > 0 ? notation.read(text) : []).map(({ value: board, problem }) => ({
        result: problem ? { problem } : { value: { puzzle, board, notation: notation.name } },
        likeness,
      }));
    }),
  );
}

/** Gives the distinct playable boards that were read or, if there are none, the first unfinished one. */
function distinctReadings(trials: Trial[]): Reading[] {
  const readings = trials.flatMap(({ result }) => result.value ?? []);
  const playable = readings.filter(({ puzzle, board }) => !puzzle.shortcoming(board));
  const texts = playable.map(written);
  return playable.length > 0 ? playable.filter((_, i) => texts.indexOf(texts[i]) === i) : readings.slice(0, 1);
}

const likestFirst = (a: Trial, b: Trial): number => b.likeness - a.likeness;
const written = ({ puzzle, board }: Setup): string => puzzle.writeBoard(board);
const badBoard = (text: string): Problem => ({ code: "badBoard", text: excerpt(text) });
