import type { Seat } from "../../classroom/class.ts";
import { exerciseGame, findExercise } from "../../learning/courses.ts";
import { newGame } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { Start } from "../games/start-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { visibleSets } from "./class-progress.ts";

export async function startClassPuzzle(services: Services, seat: Seat, slot: number): Promise<ActionResult<Start>> {
  const sets = await visibleSets(services, seat.class);
  const puzzle = sets.flatMap(({ puzzles }) => puzzles).find((each) => each.slot === slot);
  if (!puzzle) return { problem: { code: "noPage" } };
  const underWay = (await services.store.activity.gamesAt([seat.pupil.id], [slot])).find(({ won }) => !won);
  const assignment = { pupil: seat.pupil.id, slot };
  const exercise = findExercise(puzzle.exercise);
  const game = exercise
    ? { ...exerciseGame(exercise), assignment }
    : { ...newGame(openBoard(puzzle.board)), assignment, coaching: { par: puzzle.par } };
  return { value: { game, underWay: underWay?.id, seat } };
}
