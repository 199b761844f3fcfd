import type { Seat } from "../../classroom/class.ts";
import { exerciseSetup, findExercise } from "../../learning/courses.ts";
import { newGame, withCoaching } from "../../play/game.ts";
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
  const occasion = { kind: "class", pupil: seat.pupil.id, slot, exercise: puzzle.exercise } as const;
  const exercise = findExercise(puzzle.exercise);
  const game = exercise
    ? newGame(exerciseSetup(exercise), occasion)
    : withCoaching(newGame(openBoard(puzzle.board), occasion), { par: puzzle.par });
  return { value: { game, underWay: underWay?.id, seat, owner: seat.pupil.player } };
}
