import { readContext } from "../play/context.ts";
import type { GameSummary } from "../play/score.ts";

/** The ids of the exercises that these games have won. */
export function finishedExercises(games: readonly GameSummary[]): Set<string> {
  const contexts = games.filter(({ won }) => won).map(({ context }) => readContext(context));
  return new Set(contexts.flatMap((context) => (context?.kind === "lesson" ? [context.id] : [])));
}
