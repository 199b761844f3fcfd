import { advance, type Board, type Step, writePlaces } from "../board/board.ts";
import { intoMoves, replayMoves, writeMoves } from "../puzzles/moves.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Stage } from "../puzzles/solver.ts";
import { restOfPath } from "./coach.ts";
import { type Game, withAttempt } from "./game.ts";
import { type MoveFacts, moveFacts, type Report } from "./report.ts";

/** The stage that the coach last set, as a stage from here, if the board is still on its way. */
export function keptStage(game: Game): Stage | undefined {
  const { puzzle } = game.setup;
  const { position, coaching } = game.attempt;
  const steps = coaching.stage && restOfPath(game, coaching.stage);
  if (!coaching.stage || !steps) return undefined;
  const moves = intoMoves(puzzle, steps);
  const { goal, tiles } = coaching.stage;
  return {
    goal,
    tiles,
    text: writeMoves(puzzle, position.board, moves),
    length: { moves, steps }[puzzle.parUnit].length,
  };
}

/** The first request on a board gives the goal, the second names the piece to move, and the third gives the move. */
export function teach(game: Game, stage: Stage): { game: Game; report: Report } {
  const { puzzle } = game.setup;
  const { position, coaching } = game.attempt;
  const { board } = position;
  const asked = Math.min((coaching.asked ?? 0) + 1, 3);
  const [next] = intoMoves(puzzle, replayMoves(puzzle, board, stage.text));
  const move = moveFacts(board, next);
  const hint = asked === 3 ? { move: puzzle.writeMove(board, next) } : coaching.hint;
  const reports: Report[] = [
    { kind: "goal", tiles: stage.tiles, landmark: endOfStage(puzzle, board, stage).move, length: stage.length },
    { kind: "piece", piece: move.piece, cell: move.from },
    { kind: "advice", move },
  ];
  return {
    game: withAttempt(game, {
      helped: true,
      position: { ...position, selected: null },
      coaching: { ...coaching, stage: { ...stage, places: writePlaces(board) }, asked, hint },
    }),
    report: reports[asked - 1],
  };
}

/** The board that a stage leads to, and the move that ends it. */
export function endOfStage(
  puzzle: Puzzle,
  from: Board,
  { text }: Pick<Stage, "text">,
): { board: Board; move: MoveFacts } {
  const moves: Step[][] = intoMoves(puzzle, replayMoves(puzzle, from, text));
  const last = moves[moves.length - 1];
  const before = advance(from, moves.slice(0, -1).flat());
  return { board: advance(before, last), move: moveFacts(before, last) };
}

/** The piece that the coach has named, once it has been asked twice on this board. */
export function taughtPiece({ setup: { puzzle }, attempt: { position, coaching } }: Game): number | undefined {
  const { stage, asked = 0 } = coaching;
  if (!stage || asked < 2) return undefined;
  return intoMoves(puzzle, replayMoves(puzzle, position.board, stage.text))[0].at(-1)?.piece;
}
