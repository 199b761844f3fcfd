import { advance, type Board, type Cell, covers, inTray, pieceAt, type Step, shifted } from "../../board/board.ts";
import { cellName, noPieceOn, readCell } from "../../board/cells.ts";
import { type Direction, OPPOSITE } from "../../board/direction.ts";
import { isWon } from "../../board/goal.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { intoMoves, readMoves } from "../../puzzles/moves.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { PLAIN } from "../../puzzles/with-goal.ts";
import type { Command } from "./command.ts";
import { findPieces, type Vocabulary } from "./vocabulary.ts";

export function readMoveText(puzzle: Puzzle, board: Board, text: string): Result<Command> {
  const { value, problem } = readMoves(puzzle, board, text);
  if (problem) return { problem };
  if (value.length === 0) return { problem: { code: "emptyCommand" } };
  return { value: { kind: "moves", moves: intoMoves(puzzle, value.flat()) } };
}

/**
 * A move in words: "cao cao down", "b4 down right", "7 left to a3", "soldier 1 to c5", a name alone (a click) or, where
 * arrows slide, a direction alone. Undefined if the phrase is nothing of the kind.
 */
export function readSpokenMove(
  puzzle: Puzzle,
  board: Board,
  phrase: string,
  words: Vocabulary,
): Result<Command> | undefined {
  const ending = words.destination.map((pattern) => pattern.exec(phrase)).find(Boolean);
  const destination = ending ? readCell(ending[1]) : undefined;
  const [name, path] = takeDirections(phrase.slice(0, ending?.index).replace(words.filler, ""), words);
  // A plain tile has no name, so it is known by where it comes from.
  const unnamed = (!name || words.pieces.get(name) === PLAIN) && destination && path.length === 1;
  const subject = unnamed ? cellName(shifted(destination, OPPOSITE[path[0]])) : name;
  if (!subject) {
    const slides = path.length > 0 && !destination && puzzle.splitMoves(path[0]).value;
    return slides ? readMoveText(puzzle, board, path.join(" ")) : undefined;
  }

  const isClick = path.length === 0 && !destination;
  const cell = readCell(subject);
  if (cell && !inTray(board, cell)) return { problem: { code: "noSuchCell", cell: subject } };
  if (cell && isClick) return { value: { kind: "cell", cell: subject } };
  if (cell && pieceAt(board, cell) < 0) return { problem: noPieceOn(board, cell) };
  const pieces = cell ? [pieceAt(board, cell)] : findPieces(board, subject, words);
  if (pieces.length === 0) {
    const looksLikeName = !isClick || words.pieces.has(subject) || /^\d+$/.test(subject);
    return looksLikeName ? { problem: { code: "noSuchPiece", text: excerpt(subject) } } : undefined;
  }
  if (pieces.length > 1) return { value: { kind: "question", question: { kind: "where", pieces } } };

  const [piece] = pieces;
  if (isClick) return { value: { kind: "cell", cell: cellName(board.pieces[piece]) } };
  const steps = stepsOf(puzzle, board, piece, path, destination);
  return steps.problem ? steps : { value: { kind: "moves", moves: intoMoves(puzzle, steps.value) } };
}

/** With both a path and a destination, the path must lead there. With only a destination, the shortest way is taken. */
function stepsOf(puzzle: Puzzle, board: Board, piece: number, path: Direction[], destination?: Cell): Result<Step[]> {
  const steps: Step[] = [];
  for (const direction of path) {
    const reached = advance(board, steps);
    if (isWon(reached)) break;
    const pushed = puzzle.push(reached, piece, direction);
    if (pushed.problem) return pushed;
    steps.push(...pushed.value);
  }
  if (!destination) return { value: steps };

  const ways = path.length ? [steps] : puzzle.routes(board, piece);
  const end = (way: Step[]) => advance(board, way).pieces[piece];
  const cell = cellName(destination);
  const way = ways.find((each) => cellName(end(each)) === cell) ?? ways.find((each) => covers(end(each), destination));
  return way ? { value: way } : { problem: { code: "outOfReach", piece: board.pieces[piece].name, cell } };
}

function takeDirections(phrase: string, words: Vocabulary): [subject: string, path: Direction[]] {
  const last = [...words.directions].find(([word]) => phrase.endsWith(word));
  if (!last) return [phrase, []];
  const [subject, path] = takeDirections(phrase.slice(0, -last[0].length), words);
  return [subject, [...path, last[1]]];
}
