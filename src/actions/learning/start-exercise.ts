import { type Exercise, exerciseGame } from "../../learning/courses.ts";
import { exerciseIdOf } from "../../learning/progress.ts";
import { myGames } from "../games/my-games.ts";
import type { Start } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";

/** Only the latest game of an exercise is resumed, so that "Do it again" after a win starts afresh. */
export async function startExercise(services: Services, actor: Actor, exercise: Exercise): Promise<Start> {
  const latest = (await myGames(services, actor)).find((game) => exerciseIdOf(game) === exercise.id);
  return { game: exerciseGame(exercise), underWay: latest && !latest.won ? latest.id : undefined };
}
