import type { GameSummary } from "../play/summary.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { Distance } from "../puzzles/solver.ts";
import type { ClassPuzzle } from "./sets.ts";

export type ClassGame = GameSummary & { pupil: string | null; slot: number | null };

/** Where a pupil stands at a puzzle that they have begun. */
export interface PuzzleProgress {
  game: ClassGame;
  /** The moves that stand on the board, in par's unit. */
  count: number;
  /** All moves made, in par's unit, including those undone or lost to a restart. */
  effort: number;
  /** From the goal. */
  /** Missing where the puzzle is too large for any solution to be found. */
  distance?: Distance;
  /** The distance is only a bound, since no search has answered yet. */
  provisional: boolean;
}

/** By puzzle; undefined where it is not started. */
export type ProgressByPuzzle = (PuzzleProgress | undefined)[];

/** Picks the first win, so that playing again cannot hide the help used. With no win, it picks the latest game. */
function countedGame(games: ClassGame[]): ClassGame | undefined {
  const inOrder = games.toSorted((a, b) => (a.actedAt ?? 0) - (b.actedAt ?? 0));
  return inOrder.find(({ won }) => won) ?? inOrder.at(-1);
}

/** The distance is at most `count` plus par, since the pupil could undo every move and then play par's solution. */
function distanceLeft(par: Distance | undefined, count: number, found: Distance | undefined): Distance | undefined {
  if (!par || found?.optimal || (found && found.length < par.length + count)) return found;
  return { length: par.length + count, optimal: par.optimal && count === 0 };
}

/** Gives a way to look up any pupil's progress at these puzzles. `found` holds searches' results, by game. */
export function progressAt(
  puzzles: readonly ClassPuzzle[],
  games: readonly ClassGame[],
  found: ReadonlyMap<string, Distance> = new Map(),
): (pupil: string) => ProgressByPuzzle {
  const units = puzzles.map(({ board }) => openBoard(board).puzzle.parUnit);
  const grouped = new Map<string, ClassGame[]>();
  for (const game of games) {
    const key = `${game.pupil} ${game.slot}`;
    grouped.set(key, [...(grouped.get(key) ?? []), game]);
  }
  return (pupil) =>
    puzzles.map(({ slot, par }, i) => {
      const game = countedGame(grouped.get(`${pupil} ${slot}`) ?? []);
      if (!game) return undefined;
      const count = game[units[i]];
      return {
        game,
        count,
        effort: Math.max(game.effort, count),
        distance: game.won ? { length: 0, optimal: true } : distanceLeft(par, count, found.get(game.id)),
        provisional: !game.won && !found.has(game.id),
      };
    });
}

/** Whether one result at a puzzle beats another: a win, then no help, then the lower count, then the quicker. */
export function isBetterResult(a: PuzzleProgress, b: PuzzleProgress): boolean {
  if (a.game.won !== b.game.won) return a.game.won;
  if (!a.game.won) return a.effort > b.effort;
  return (
    (Number(a.game.helped) - Number(b.game.helped) || a.count - b.count || a.game.elapsedMs - b.game.elapsedMs) < 0
  );
}
