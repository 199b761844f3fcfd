import type { Seat } from "../../classroom/class.ts";
import { exerciseGame, findExercise } from "../../learning/courses.ts";
import { newGame } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { Start } from "../games/start-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { visibleSets } from "./class-progress.ts";

export async function startClassPuzzle(services: Services, seat: Seat, slot: number): Promise<ActionResult<Start>> {
  const [sets, games] = await Promise.all([
    visibleSets(services, seat.class),
    services.store.activity.gamesAt([seat.pupil.id], [slot]),
  ]);
  const puzzle = sets.flatMap(({ puzzles }) => puzzles).find((each) => each.slot === slot);
  if (!puzzle) return { problem: { code: "noPage" } };
  const underWay = games.find(({ won }) => !won);
  const assignment = { pupil: seat.pupil.id, slot };
  const exercise = findExercise(puzzle.exercise);
  const game = exercise
    ? { ...exerciseGame(exercise), assignment }
    : { ...newGame(openBoard(puzzle.board)), assignment, coaching: { par: puzzle.par } };
  return { value: { game, underWay: underWay?.id, seat } };
}
