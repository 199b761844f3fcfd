import {
  advance,
  type Board,
  type Cell,
  covers,
  inTray,
  isWall,
  pieceAt,
  reversed,
  type Step,
} from "../board/board.ts";
import { cellName, gaps, readCell } from "../board/cells.ts";
import { isWon } from "../board/goal.ts";
import type { Problem } from "../board/problem.ts";
import type { Rules } from "../puzzles/puzzle.ts";

// The server uses this module to judge moves, and the browser uses it to predict the server's answer.

/** A board with its counts and history. Nothing here reads more of the history than its last action. */
export interface Position {
  readonly board: Board;
  /** The actions made, as move text with a space between them. */
  readonly done: string;
  /** The actions taken back, the next to redo last. */
  readonly undone: string;
  readonly moves: number;
  readonly steps: number;
  readonly selected: number | null;
}

/** What an input did. `steps` lead from the old board to the new one. */
export type Change =
  | { kind: "moved" | "undone" | "redone"; position: Position; steps: Step[] }
  | { kind: "selected" | "released"; position: Position; piece: number }
  | { kind: "refused"; position: Position; problem: Problem };

export function startAt(board: Board): Position {
  return { board, done: "", undone: "", moves: 0, steps: 0, selected: null };
}

const push = (stack: string, move: string) => (stack ? `${stack} ${move}` : move);

export function pop(stack: string): [rest: string, move: string] {
  const space = stack.lastIndexOf(" ");
  return [stack.slice(0, Math.max(space, 0)), stack.slice(space + 1)];
}

/** The steps that take back `move`, which was the last made on `board`. */
export function stepsBack(rules: Rules, board: Board, move: string): Step[] {
  return move ? pastSteps(rules, board, rules.reverseMove(move)) : [];
}

/** The steps of a move from the history, which was legal when it was made. */
function pastSteps(rules: Rules, board: Board, move: string): Step[] {
  const { value, problem } = rules.readMove(board, move);
  if (problem) throw new Error(`The history does not fit the board (${problem.code}).`);
  return value;
}

/** 1 if an action that begins with `step` starts a new move, 0 if it carries on the last. */
function addedMoves(rules: Rules, board: Board, done: string, step: Step): number {
  const previous = reversed(stepsBack(rules, board, pop(done)[1])).pop();
  return previous && rules.sameMove(previous, step) ? 0 : 1;
}

/** Makes one action out of legal steps that all belong to one move. */
export function perform(rules: Rules, { board, done, moves, steps: count }: Position, steps: Step[]): Change {
  const position = {
    board: advance(board, steps),
    done: push(done, rules.writeMove(board, steps)),
    undone: "",
    moves: moves + addedMoves(rules, board, done, steps[0]),
    steps: count + steps.length,
    selected: null,
  };
  return { kind: "moved", position, steps };
}

export function refuse(position: Position, problem: Problem): Change {
  return { kind: "refused", position, problem };
}

export function playMove(rules: Rules, position: Position, move: string): Change {
  const { value, problem } = rules.readMove(position.board, move);
  return problem ? refuse(position, problem) : perform(rules, position, value);
}

export function undo(rules: Rules, from: Position): Change {
  if (!from.done) return refuse(from, { code: "nothingToUndo" });
  const [done, move] = pop(from.done);
  const steps = stepsBack(rules, from.board, move);
  const board = advance(from.board, steps);
  const position = {
    board,
    done,
    undone: push(from.undone, move),
    moves: from.moves - addedMoves(rules, board, done, reversed(steps)[0]),
    steps: from.steps - steps.length,
    selected: null,
  };
  return { kind: "undone", position, steps };
}

export function redo(rules: Rules, from: Position): Change {
  if (!from.undone) return refuse(from, { code: "nothingToRedo" });
  const [undone, move] = pop(from.undone);
  const steps = pastSteps(rules, from.board, move);
  return { kind: "redone", position: { ...perform(rules, from, steps).position, undone }, steps };
}

/**
 * The way to the nearest place in which the selected piece covers a gap. A lettered board's goal is marked on its floor,
 * so someone who taps it there means the piece to go the whole way.
 */
function routeTo(rules: Rules, { board, selected }: Position, gap: Cell): Step[] | undefined {
  if (selected === null) return undefined;
  const ways = rules.routes(board, selected).filter((steps) => covers(advance(board, steps).pieces[selected], gap));
  return ways.find((steps) => board.lettered && isWon(advance(board, steps))) ?? ways[0];
}

/** A click on a cell, or Enter on its button. */
export function activate(rules: Rules, position: Position, name: string): Change {
  const { board, selected } = position;
  const cell = readCell(name);
  if (!cell || !inTray(board, cell)) return refuse(position, { code: "noSuchCell", cell: name });
  const piece = pieceAt(board, cell);
  if (isWall(board, cell)) return refuse(position, { code: "wallCell", cell: cellName(cell) });
  if (piece < 0) {
    const route = routeTo(rules, position, cell);
    if (route) return perform(rules, position, route);
    if (selected === null) return refuse(position, { code: "emptyCell", cell: cellName(cell) });
    return refuse(position, { code: "outOfReach", piece: board.pieces[selected].name, cell: cellName(cell) });
  }
  const released = { ...position, selected: null };
  if (piece === selected) return { kind: "released", position: released, piece };
  const routes = rules.routes(board, piece);
  if (routes.length > 1) return { kind: "selected", position: { ...position, selected: piece }, piece };
  return routes[0]
    ? perform(rules, position, routes[0])
    : refuse(released, { code: "stuck", piece: board.pieces[piece].name });
}

/** Where focus belongs after a change: on the piece that moved, or the first gap that a selected piece can reach. */
export function focusAfter(rules: Rules, change: Change): Cell | undefined {
  if (change.kind === "refused") return undefined;
  const { board } = change.position;
  if ("steps" in change) return board.pieces[change.steps[change.steps.length - 1].piece];
  return change.kind === "released" ? board.pieces[change.piece] : targets(rules, change.position)[0];
}

/** The gaps that the selected piece can reach, in reading order. */
export function targets(rules: Rules, { board, selected }: Position): Cell[] {
  if (selected === null) return [];
  const places = rules.routes(board, selected).map((steps) => advance(board, steps).pieces[selected]);
  return gaps(board).filter((gap) => places.some((place) => covers(place, gap)));
}
