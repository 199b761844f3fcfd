import { cellName } from "../board/cells.ts";
import { excerpt, type Problem, type Result } from "../board/problem.ts";
import { MAX_STEPS } from "../puzzles/moves.ts";
import type { Help } from "./coach.ts";
import { type Command, isControl, playText, readCommand, type Vocabulary } from "./commands.ts";
import { type Game, moveTo, performAll, restart } from "./game.ts";
import { activate, type Change, focusAfter, perform, redo, undo } from "./position.ts";
import { moveFacts, type Report } from "./report.ts";

export const INPUT_FIELDS = ["cell", "move", "do", "command"] as const;

/** One form field that asks for something: a click, a drag or key, a button, or typed text. */
export interface Input {
  field: (typeof INPUT_FIELDS)[number];
  value: string;
}

export interface Turn {
  game: Game;
  outcome: Report;
  /** The cell that focus should go to, if it should move. */
  focus?: string;
}

/** Typing more moves than this at once counts as help: they came from somewhere. */
export const MOST_TYPED_MOVES = 5;

/**
 * Judges one input. A problem means that the input made no sense, and that nothing should be saved.
 * A call for help is handed back, since it needs the solver.
 */
export function takeTurn(game: Game, input: Input, now: number, words: Vocabulary): Result<Turn | Help> {
  const { value: command, problem } = interpret(game, input, words);
  if (command?.kind === "control" && (command.control === "review" || command.control === "par"))
    return { value: command.control };
  if (game.won && command?.kind !== "question") return { value: refused(game, { code: "alreadyWon" }) };
  if (problem) {
    const slipped = input.field === "move" && ["edge", "blocked", "noTile", "emptyCell"].includes(problem.code);
    return slipped ? { value: refused(game, problem) } : { problem };
  }
  const turn = obey(game, command, now);
  if (typeof turn === "string") return { value: turn };
  if (turn.game.position.steps > MAX_STEPS) return { problem: { code: "tooManySteps", limit: MAX_STEPS } };
  if (turn.outcome.kind === "refused" && turn.outcome.problem.code === "noSuchCell") return turn.outcome;
  return { value: turn };
}

function interpret({ puzzle, position: { board } }: Game, { field, value }: Input, words: Vocabulary): Result<Command> {
  switch (field) {
    case "cell":
      return { value: { kind: "cell", cell: excerpt(value) } };
    case "move":
      return playText(puzzle, board, value);
    case "command":
      return readCommand(puzzle, board, value, words);
    case "do":
      if (isControl(value)) return { value: { kind: "control", control: value } };
      return { problem: { code: "unknownCommand", text: excerpt(value), example: puzzle.exampleMove } };
  }
}

function obey(game: Game, command: Command, now: number): Turn | Help {
  const { puzzle, position } = game;
  switch (command.kind) {
    case "question":
      return { game, outcome: command.question };
    case "cell":
      return changed(game, activate(puzzle, position, command.cell), now);
    case "control":
      if (command.control === "restart") return { game: restart(game, now), outcome: { kind: "restarted" } };
      if (command.control !== "undo" && command.control !== "redo") return command.control;
      return changed(game, (command.control === "undo" ? undo : redo)(puzzle, position), now);
    case "moves": {
      const { moves } = command;
      if (moves.length === 1) return changed(game, perform(puzzle, position, moves[0]), now);
      const helped = game.helped || moves.length > MOST_TYPED_MOVES;
      return {
        game: moveTo({ ...game, helped }, performAll(puzzle, position, moves), now),
        outcome: { kind: "played", count: moves.length },
      };
    }
  }
}

export function refused(game: Game, problem: Problem): Turn {
  return { game, outcome: { kind: "refused", problem } };
}

function changed(game: Game, change: Change, now: number): Turn {
  const next = moveTo(game, change.position, now);
  if (change.kind === "refused") return refused(next, change.problem);
  const { board } = game.position;
  const focus = focusAfter(game.puzzle, change);
  const outcome: Report =
    "steps" in change
      ? { kind: change.kind, move: moveFacts(board, change.steps) }
      : { kind: change.kind, piece: board.pieces[change.piece].name };
  return { game: next, outcome, focus: focus && cellName(focus) };
}
