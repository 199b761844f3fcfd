import { withPlaces } from "../../board/board.ts";
import type { Class, Pupil } from "../../classroom/class.ts";
import { classProgress, type PupilRow } from "../../classroom/progress.ts";
import type { GameSummary } from "../../play/score.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { type Distance, distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { atMost } from "../../solving/wait.ts";
import type { Ctx } from "../../web/context.ts";

/** A table of a whole class gets a glance at each number board, not a hint's full search. */
const GLANCE_MS = 30;
/** Few enough at a time to leave room in the solver's queue. */
const ASKED_AT_ONCE = 8;

/** With `patienceMs`, works out how far each game is from the goal, for as long as that allows. */
export async function loadProgress(
  c: Ctx,
  shown: Class,
  { only, patienceMs }: { only?: Pupil; patienceMs?: number } = {},
): Promise<PupilRow[]> {
  const { store, clock } = c.get("services");
  const pupils = only ? [only] : await store.classes.pupils(shown.id);
  const games = await store.games.ofPupils(pupils.map(({ id }) => id));
  const distances = patienceMs
    ? await measure(
        c,
        games.filter(({ won }) => !won),
        patienceMs,
      )
    : undefined;
  return classProgress(shown, pupils, games, clock(), distances);
}

async function measure(c: Ctx, games: GameSummary[], patienceMs: number): Promise<Map<string, Distance>> {
  const { solver } = c.get("services");
  const distances = new Map<string, Distance>();
  const left = [...games];
  const askInTurn = async () => {
    for (let game = left.pop(); game; game = left.pop()) {
      const { puzzle, board } = openBoard(game.start);
      const found = await solver.ask(
        { ...solveJob({ puzzle, board: withPlaces(board, game.places) }), budgetMs: GLANCE_MS },
        false,
      );
      if (found) distances.set(game.id, distanceOf(found));
    }
  };
  await atMost(patienceMs, Promise.allSettled(Array.from({ length: ASKED_AT_ONCE }, askInTurn)));
  left.length = 0;
  return distances;
}
