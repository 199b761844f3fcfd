import type { Board } from "../../board/board.ts";
import { columnName } from "../../board/cells.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { unspellColumns } from "../../board/spelling.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Question } from "../report.ts";
import { type Command, keywordCommand } from "./command.ts";
import { readMoveText, readSpokenMove } from "./read-move.ts";
import { findPieces, squeeze, type Vocabulary } from "./vocabulary.ts";

const LONGEST_PHRASE = 120;

export function readCommand(puzzle: Puzzle, board: Board, text: string, words: Vocabulary): Result<Command> {
  const whole = squeeze(text);
  if (!whole) return /[?？]/.test(text) ? ask({ kind: "help" }) : { problem: { code: "emptyCommand" } };
  const keyword = keywordCommand(words.keywords.get(whole) ?? "");
  if (keyword) return { value: keyword };

  const written = puzzle.splitMoves(text);
  if (written.value) return readMoveText(puzzle, board, text);
  if (whole.length <= LONGEST_PHRASE) {
    const phrase = squeeze(unspellColumns(withoutHintWords(text, words)));
    const spoken = readQuestion(board, phrase, words) ?? readSpokenMove(puzzle, board, phrase, words);
    if (spoken) return spoken;
  }
  // If the text starts like move text, the move reader's error is more useful, because it names the bad move.
  const [firstWord] = text.trim().split(/[\s,-]/, 1);
  if (puzzle.splitMoves(firstWord).value || /^[a-z]\d/.test(whole)) return written;
  return { problem: { code: "unknownCommand", text: excerpt(text.trim()), example: puzzle.exampleMove } };
}

/** Takes just the move from a pasted hint, such as "Hint: 7 left to a3. 20 steps from the goal." */
function withoutHintWords(text: string, words: Vocabulary): string {
  const [, label = "", move] = /^([^:：]*)[:：]([^.。]*)/.exec(text) ?? [];
  return words.keywords.get(squeeze(label)) === "hint" ? move : text;
}

const ask = (question: Question): Result<Command> => ({ value: { kind: "question", question } });

function readQuestion(board: Board, phrase: string, words: Vocabulary): Result<Command> | undefined {
  const capture = (patterns: readonly RegExp[]) => patterns.map((pattern) => pattern.exec(phrase)?.[1]).find(Boolean);

  const rowText = capture(words.row);
  if (rowText) {
    const row = words.numerals.indexOf(rowText) + 1 || +rowText;
    if (row >= 1 && row <= board.height) return ask({ kind: "row", row });
    return { problem: { code: "noSuchRow", row, rows: board.height } };
  }
  const columnText = capture(words.column);
  if (columnText) {
    const x = /\d/.test(columnText) ? +columnText - 1 : columnText.charCodeAt(0) - "a".charCodeAt(0);
    if (x >= 0 && x < board.width) return ask({ kind: "column", x });
    return { problem: { code: "noSuchColumn", text: columnText, last: columnName(board.width - 1) } };
  }
  const sought = capture(words.where);
  if (!sought) return undefined;
  if (words.keywords.get(sought) === "gaps") return ask({ kind: "gaps" });
  const pieces = findPieces(board, sought, words);
  return pieces.length ? ask({ kind: "where", pieces }) : { problem: { code: "noSuchPiece", text: excerpt(sought) } };
}
