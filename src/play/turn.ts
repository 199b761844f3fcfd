import { cellName } from "../board/cells.ts";
import { excerpt, type Problem, type Result } from "../board/problem.ts";
import { MAX_STEPS } from "../puzzles/moves.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import type { Arrival, Moment } from "./clock.ts";
import { type Command, keywordCommand } from "./commands/command.ts";
import { readCommand } from "./commands/read-command.ts";
import { readMoveText } from "./commands/read-move.ts";
import type { Vocabulary } from "./commands/vocabulary.ts";
import { type Game, moveTo, performAll, setupNow, withAttempt, withCoaching } from "./game.ts";
import { givesMoves, type Help } from "./help.ts";
import { activate, type Change, focusAfter, perform, playMove, redo, undo } from "./position.ts";
import { moveFacts, type Report } from "./report.ts";
import { restart, undoRestart } from "./restart.ts";

export const INPUT_FIELDS = ["cell", "move", "choice", "do", "command"] as const;

/** One form field that asks for something: a click, a drag or key, a listed move, a button, or typed text. */
export interface Input {
  field: (typeof INPUT_FIELDS)[number];
  value: string;
  /** When it was made, by the browser's clock, if the script says. */
  at?: number;
}

export interface Turn {
  game: Game;
  report: Report;
  /** The cell that focus should go to, if it should move. */
  focus?: string;
}

/** Typing more moves than this at once counts as help, since they were probably copied from a solution. */
const MOST_TYPED_MOVES = 5;

export type Judgement =
  | { kind: "played"; turn: Turn }
  /** Only the solver can answer. */
  | { kind: "needs-help"; help: Help }
  /** The input made no sense, and nothing should be saved. */
  | { kind: "invalid"; problem: Problem };

/** These problems are saved as an ordinary turn when a drag or a key causes them. In typed text they are errors. */
const OBSTACLES: readonly Problem["code"][] = ["edge", "wall", "blocked", "noTile", "emptyCell", "wallCell"];

export function judge(game: Game, input: Input, arrival: Arrival, words: Vocabulary): Judgement {
  const { value: command, problem } = interpret(setupNow(game), input, words);
  if (game.attempt.won && !(command && outlastsWin(command)))
    return { kind: "played", turn: refused(game, { code: "alreadyWon" }) };
  if (problem) {
    const bumped = (input.field === "move" || input.field === "choice") && OBSTACLES.includes(problem.code);
    return bumped ? { kind: "played", turn: refused(game, problem) } : { kind: "invalid", problem };
  }
  if (command.kind === "help") return { kind: "needs-help", help: command.help };

  const turn = execute(game, command, { ...arrival, at: input.at });
  const { report } = turn;
  if (turn.game.attempt.position.steps > MAX_STEPS)
    return { kind: "invalid", problem: { code: "tooManySteps", limit: MAX_STEPS } };
  if (report.kind === "refused" && report.problem.code === "noSuchCell")
    return { kind: "invalid", problem: report.problem };
  return { kind: "played", turn };
}

/** The id that has focus on the page after a turn without script: where the player was working. */
export function focusAfterTurn({ field, value }: Input, turn: Turn): string | undefined {
  if (field === "command") return "command";
  if (field === "choice") return "choice-0";
  if (field === "cell") return `cell-${turn.focus ?? value}`;
  if (turn.report.kind === "hint" || turn.report.kind === "advice") return "play-hint";
  if (turn.report.kind === "stopped") return "teach";
  if (field !== "move" && value !== "play") return value;
  // Without script, only the hint's button sends a move. A drag sends one too, and must not open the help on a reload.
  const { plan, stage } = turn.game.attempt.coaching;
  return plan || stage ? "hint" : undefined;
}

export function isUndo(game: Game, input: Input, words: Vocabulary): boolean {
  return interpret(setupNow(game), input, words).value?.kind === "undo";
}

function outlastsWin(command: Command): boolean {
  return command.kind === "question" || (command.kind === "help" && !givesMoves(command.help));
}

function interpret({ puzzle, board }: Setup, { field, value }: Input, words: Vocabulary): Result<Command> {
  switch (field) {
    case "cell":
      return { value: { kind: "cell", cell: excerpt(value) } };
    case "move":
    case "choice":
      return readMoveText(puzzle, board, value);
    case "command":
      return readCommand(puzzle, board, value, words);
    case "do": {
      const command = keywordCommand(value);
      if (command) return { value: command };
      return { problem: { code: "unknownCommand", text: excerpt(value), example: puzzle.exampleMove } };
    }
  }
}

function execute(game: Game, command: Exclude<Command, { kind: "help" }>, moment: Moment): Turn {
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  switch (command.kind) {
    case "question":
      return { game, report: command.question };
    case "cell":
      return afterChange(game, activate(puzzle, position, command.cell), moment);
    case "restart":
      return { game: restart(game, moment), report: { kind: "restarted" } };
    case "stop":
      return { game: withCoaching(game, { stage: undefined, asked: undefined }), report: { kind: "stopped" } };
    case "play": {
      const { hint } = game.attempt.coaching;
      return hint
        ? afterChange(game, playMove(puzzle, position, hint.move), moment)
        : refused(game, { code: "noHint" });
    }
    case "undo": {
      const restored = undoRestart(game, moment);
      return restored
        ? { game: restored, report: { kind: "restored" } }
        : afterChange(game, undo(puzzle, position), moment);
    }
    case "redo":
      return afterChange(game, redo(puzzle, position), moment);
    case "moves": {
      const { moves } = command;
      if (moves.length === 1) return afterChange(game, perform(puzzle, position, moves[0]), moment);
      const helped = game.attempt.helped || moves.length > MOST_TYPED_MOVES;
      return {
        game: moveTo(withAttempt(game, { helped }), performAll(puzzle, position, moves), moment),
        report: { kind: "played", count: moves.length },
      };
    }
  }
}

export function refused(game: Game, problem: Problem): Turn {
  return { game, report: { kind: "refused", problem } };
}

function afterChange(game: Game, change: Change, moment: Moment): Turn {
  const next = moveTo(game, change.position, moment);
  if (change.kind === "refused") return refused(next, change.problem);
  const { board } = game.attempt.position;
  const focus = focusAfter(game.setup.puzzle, change);
  const report: Report =
    "steps" in change
      ? { kind: change.kind, move: moveFacts(board, change.steps) }
      : { kind: change.kind, piece: board.pieces[change.piece].name };
  return { game: next, report, focus: focus && cellName(focus) };
}
