import type { Board, Cell, Piece, Size, Step } from "../board/board.ts";
import type { Direction } from "../board/direction.ts";
import type { Problem, Result } from "../board/problem.ts";
import type { Random } from "./random.ts";
import type { Notation, WithGoal } from "./reading/notation.ts";
import type { PuzzleKind } from "./registry/kinds.ts";

export type Unit = "moves" | "steps";

/** How a puzzle's pieces move. The browser runs this part too, so it stays small. */
export interface Rules {
  /** Whether an arrow key alone makes a move. It can where there is one gap, since only one piece can be meant. */
  arrowsSlide: boolean;
  /** Whether a numbered tile stands where its number belongs. */
  isHome(board: Board, piece: Piece): boolean;
  /** Whether `next` carries on the move that `previous` belongs to. */
  sameMove(previous: Step, next: Step): boolean;
  /** The steps made by pushing a piece one cell. */
  push(board: Board, piece: number, direction: Direction): Result<Step[]>;
  /** A shortest way to each place that one action can take a piece, nearest first. */
  routes(board: Board, piece: number): Step[][];
  /** Judges one well-formed move in canonical text. */
  readMove(board: Board, move: string): Result<Step[]>;
  writeMove(board: Board, steps: readonly Step[]): string;
  /** The move that takes this one back. */
  reverseMove(move: string): string;
}

export interface Puzzle extends Rules {
  kind: PuzzleKind;
  parUnit: Unit;
  /** Whether par is cheap enough to show from the start, unasked. */
  parUpFront: boolean;
  /** Whether its solver can survey a board, which is what a map is made from. */
  hasMaps?: boolean;
  exampleMove: string;
  /** The names of the pieces that are called by a name and not by a number. */
  namedPieces: readonly string[];
  /** A typical board in canonical text, for the home page. */
  showpiece: string;
  levels: readonly Level[];
  /** What clearing a level earns. A puzzle without this earns no points. */
  award?(par: number, moves: number, helped: boolean): Award;
  /** How far along a board is, where an onlooker could tell at a glance. It must not work as a hint. */
  progress?(board: Board): Headway;
  deals?: Deals;
  editor: Editor;
  /** The ways in which people write its boards. */
  notations: readonly Notation[];
  /** For a puzzle whose goal can be written after its start. Undefined if the text is nothing of the kind. */
  readWithGoal?(text: string): WithGoal | undefined;
  /** Whether a board has the set of pieces that nearly all have. That settles a text which could be several boards. */
  hasUsualPieces?(board: Board): boolean;
  /** Turns round and renumbers a board that is meant for the goal with the gap first, so that it suits ours. */
  fromGapFirst?(board: Board): Board;
  /** Canonical moves with each direction swapped, where the text could also say which way the gap goes. */
  oppositeMoves?(moves: readonly string[]): string[];
  /** Undefined unless the text is this puzzle's, exactly as `writeBoard` writes it. */
  readCanonical(text: string): Board | undefined;
  /** Builds a board from rows of upper-case cells, in which a gap is ".". */
  fromRows(rows: string[][]): Result<Board>;
  /** The inverse of `fromRows`. */
  toRows(board: Board): string[][];
  /** What a board still lacks before it can be played. */
  shortcoming(board: Board): Problem | undefined;
  writeBoard(board: Board): string;
  writeLinkBoard(board: Board): string;
  /** Cuts typed or linked text into well-formed canonical moves. */
  splitMoves(text: string): Result<string[]>;
  joinMoves(moves: readonly string[]): string;
  /** Turns space-separated moves into their link form. */
  writeLinkMoves(moves: string): string;
  /** Why the board cannot be solved, where that needs no search. */
  impossibility(board: Board): Problem | undefined;
}

export interface Level {
  readonly puzzle: PuzzleKind;
  readonly slug: string;
  /** Canonical board text. */
  readonly board: string;
  /** A traditional layout has names; an opening has its number on the ladder and its chapter, both from 1. */
  readonly names?: { readonly en: string; readonly "zh-Hans": string; readonly "zh-Hant": string };
  readonly opening?: number;
  readonly chapter?: number;
  readonly campaign?: boolean;
  /** Set on the levels that are not on the classic board's own shelves. */
  readonly shelf?: "world" | "courtyards";
  /** Other slugs and names that lead to this level. */
  readonly aliases?: readonly string[];
  /** Written by `npm run pars`. Until then, a new level's par is searched for, and it earns no points. */
  readonly par?: number;
}

export interface Headway {
  done: number;
  most: number;
}

export interface Award {
  points: number;
  stars: number;
  moves: number;
  /** The most moves that earn a second star. */
  readonly forTwoStars: number;
}

/** For a puzzle that comes in many sizes and is played from a shuffle. */
export interface Deals {
  smallestSide: number;
  largestSide: number;
  /** Reads "4x4", width first. */
  readSize(text: string): Result<Size>;
  solved(size: Size): Board;
  deal(size: Size, random: Random): Board;
}

/** A board in the editor. */
export interface EditorBoard {
  board: Board;
  /** What a click on a gap puts down: a key of the editor's `shapes`. Or else it is one of the `TOOLS`. */
  shape: string;
  /** The first of two cells to swap, or a cell of the piece that a tool is at work on. */
  picked?: Cell;
}

/** A click on `cell`, or a drag that ended there. A drag with no `cell` ended off the tray. */
export interface Gesture {
  cell?: Cell;
  /** The cell or the shape that was dragged; "" for a click. */
  from: string;
  /** Whether a dragged piece must land just where it was drawn, and not merely cover `cell`. */
  exact?: boolean;
}

export interface Editor {
  /** The shapes that can be placed. With none, pieces are swapped instead. */
  shapes: Readonly<Record<string, { w: number; h: number }>>;
  /** The caller writes the new board out and reads it again, which renames its pieces. */
  edit(before: EditorBoard, gesture: Gesture): Result<EditorBoard>;
  blocks?: BlockEditor;
}

export const TOOLS = ["piece", "wall", "move", "erase", "goal"] as const;
export type Tool = (typeof TOOLS)[number];

export const GOAL_CHANGES = ["drop", "any", "only"] as const;
export type GoalChange = (typeof GOAL_CHANGES)[number];

/** For making a puzzle with any tray, shapes and goal. Each edit gives its board in canonical form. */
export interface BlockEditor {
  largestSide: number;
  /** The board with letters for its pieces, as these tools show it. */
  open(board: Board): Board;
  /** A click is a stroke of one cell. */
  use(tool: Tool, board: Board, stroke: readonly Cell[], picked?: Cell): Result<EditorBoard>;
  resize(board: Board, size: Size): Result<Board>;
  /** Changes the goal's place that covers a cell: drops it, or opens it to any piece of its shape, or to only one. */
  changeGoal(board: Board, cell: Cell, change: GoalChange): Result<Board>;
  /** The well-known puzzles that begin as this board does, but have another goal. */
  classicsStartingFrom(board: Board): Level[];
}

/** What is solved: a legal board (its tray, pieces, goal and exit) and the rules that move it. */
export interface Setup {
  puzzle: Puzzle;
  board: Board;
}

/** What people put between moves. */
export const MOVE_SEPARATORS: RegExp = /[\s,;.、。_\-–—]+/;
