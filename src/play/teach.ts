import { writePlaces } from "../board/board.ts";
import { meets } from "../board/goal.ts";
import { intoMoves, replayMoves, writeMoves } from "../puzzles/moves.ts";
import type { Stage } from "../puzzles/solver.ts";
import { restOfPath } from "./coach.ts";
import { type Game, withAttempt, withCoaching } from "./game.ts";
import { moveFacts, type Report } from "./report.ts";

/** The stage that the coach last set, as a stage from here, if the board is still on its way. */
export function keptStage(game: Game): Stage | undefined {
  const { puzzle } = game.setup;
  const { position, coaching } = game.attempt;
  const steps = coaching.stage && restOfPath(game, coaching.stage);
  if (!coaching.stage || !steps) return undefined;
  const moves = intoMoves(puzzle, steps);
  const { goal, tiles, technique } = coaching.stage;
  return {
    goal,
    tiles,
    technique,
    text: writeMoves(puzzle, position.board, moves),
    length: { moves, steps }[puzzle.parUnit].length,
  };
}

/** A stage is also done with when the player has brought its tiles home another way. */
export function hasMetStage({ setup: { puzzle }, attempt: { coaching, position } }: Game): boolean {
  const { stage } = coaching;
  if (!stage) return false;
  const { board } = position;
  const served = board.pieces.filter(({ name }) => stage.tiles.includes(name));
  return meets(board, stage.goal) || (served.length > 0 && served.every((piece) => puzzle.isHome(board, piece)));
}

export function setStage(game: Game, stage: Stage): { game: Game; report: Report } {
  const { goal, tiles, technique, length } = stage;
  return {
    game: withCoaching(game, { stage: { ...stage, places: writePlaces(game.attempt.position.board) } }),
    report: { kind: "stage", goal, tiles, technique, length },
  };
}

/** The first request on a board gives the goal, the second names the piece to move, and the third gives the move. */
export function teach(before: Game, stage: Stage): { game: Game; report: Report } {
  const { game, report } = setStage(before, stage);
  const { puzzle } = game.setup;
  const { position, coaching } = game.attempt;
  const { board } = position;
  const asked = Math.min((coaching.asked ?? 0) + 1, 3);
  const [next] = intoMoves(puzzle, replayMoves(puzzle, board, stage.text));
  const move = moveFacts(board, next);
  const hint = asked === 3 ? { move: puzzle.writeMove(board, next) } : coaching.hint;
  const reports: Report[] = [report, { kind: "piece", piece: move.piece, cell: move.from }, { kind: "advice", move }];
  return {
    game: withAttempt(game, {
      helped: true,
      position: { ...position, selected: null },
      coaching: { ...coaching, asked, hint },
    }),
    report: reports[asked - 1],
  };
}

/** The piece that the coach has named, once it has been asked twice on this board. */
export function taughtPiece({ setup: { puzzle }, attempt: { position, coaching } }: Game): number | undefined {
  const { stage, asked = 0 } = coaching;
  if (!stage || asked < 2) return undefined;
  return intoMoves(puzzle, replayMoves(puzzle, position.board, stage.text))[0].at(-1)?.piece;
}
