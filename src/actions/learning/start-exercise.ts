import { type Exercise, exerciseSetup } from "../../learning/courses.ts";
import { exerciseIdOf } from "../../learning/progress.ts";
import { newGame } from "../../play/game.ts";
import { myGames } from "../games/my-games.ts";
import type { Start } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";

/** Only the latest game of an exercise is resumed, so that "Do it again" after a win starts afresh. */
export async function startExercise(services: Services, actor: Actor, exercise: Exercise): Promise<Start> {
  const latest = (await myGames(services, actor)).find((game) => exerciseIdOf(game) === exercise.id);
  const game = newGame(exerciseSetup(exercise), { kind: "lesson", exercise: exercise.id });
  return { game, underWay: latest && !latest.won ? latest.id : undefined };
}
