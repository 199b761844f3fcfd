import { type Exercise, exerciseGame } from "../../learning/courses.ts";
import type { Game } from "../../play/game.ts";
import { type PastMove, replay } from "../../play/history.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { Solution } from "../../puzzles/solver.ts";
import { findWay } from "../coach/find-way.ts";
import type { Services } from "../services.ts";

/** The way from an exercise's start to its goal. */
export async function wayThrough(services: Services, { id, board, goal }: Exercise): Promise<Solution> {
  const way = await findWay(services, openBoard(board), goal);
  if (!way) throw new Error(`The exercise ${id} has no solution.`);
  return way;
}

/** An exercise being done. It belongs to nobody, so watching it is not help. */
export async function demonstrate(services: Services, exercise: Exercise): Promise<{ game: Game; moves: PastMove[] }> {
  const game = exerciseGame(exercise);
  return { game, moves: replay(game.puzzle, game.start, (await wayThrough(services, exercise)).text) };
}
