import { withPlaces } from "../../board/board.ts";
import type { Class, Pupil } from "../../classroom/class.ts";
import type { ClassWithPuzzles } from "../../classroom/progress.ts";
import { classProgress, type PupilRow } from "../../classroom/progress.ts";
import type { GameSummary } from "../../play/score.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { type Distance, distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { atMost } from "../../solving/wait.ts";
import type { Services } from "../services.ts";

/** A table of a whole class gets a short search of each board, not a hint's full one. */
const SHORT_SEARCH_MS = 30;
/** Few enough at a time to leave room in the solver's queue. */
const ASKED_AT_ONCE = 8;

/** With `waitMs`, works out how far each game is from the goal, for as long as that allows. */
export async function loadProgress(
  services: Services,
  shown: ClassWithPuzzles,
  { only, waitMs }: { only?: Pupil; waitMs?: number } = {},
): Promise<PupilRow[]> {
  const { store, clock } = services;
  const pupils = only ? [only] : await store.pupils.ofClass(shown.id);
  const games = await store.games.ofPupils(pupils.map(({ id }) => id));
  const unfinished = games.filter(({ won }) => !won);
  const distances = waitMs ? await measure(services, unfinished, waitMs) : undefined;
  return classProgress(shown, pupils, games, clock(), distances);
}

async function measure({ solver }: Services, games: GameSummary[], waitMs: number): Promise<Map<string, Distance>> {
  const distances = new Map<string, Distance>();
  const left = [...games];
  const askInTurn = async () => {
    for (let game = left.pop(); game; game = left.pop()) {
      const { puzzle, board } = openBoard(game.start);
      const job = { ...solveJob({ puzzle, board: withPlaces(board, game.places) }), budgetMs: SHORT_SEARCH_MS };
      const found = await solver.ask(job, false);
      if (found) distances.set(game.id, distanceOf(found));
    }
  };
  await atMost(waitMs, Promise.allSettled(Array.from({ length: ASKED_AT_ONCE }, askInTurn)));
  left.length = 0;
  return distances;
}

export async function withPuzzles({ store }: Services, shown: Class): Promise<ClassWithPuzzles> {
  return { ...shown, puzzles: (await store.sets.ofClass(shown.id)).flatMap(({ puzzles }) => puzzles) };
}
