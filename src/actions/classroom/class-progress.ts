import { withPlaces } from "../../board/board.ts";
import { type Class, inRosterOrder, type Pupil, type Seat } from "../../classroom/class.ts";
import { type ClassGame, type ProgressByPuzzle, progressAt } from "../../classroom/progress.ts";
import type { TermResults } from "../../classroom/reports.ts";
import type { ClassPuzzle, PuzzleSet } from "../../classroom/sets.ts";
import { findExercise } from "../../learning/courses.ts";
import { exerciseIdOf } from "../../learning/progress.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { type Distance, distanceOf, ifFound } from "../../puzzles/solver.ts";
import { withGoal } from "../../puzzles/with-goal.ts";
import { solveJob, stagesJob } from "../../solving/jobs.ts";
import { atMost } from "../../solving/wait.ts";
import type { Services } from "../services.ts";

/** The teacher's table needs a search for every pupil's board, so each gets far less time than a hint does. */
const SHORT_SEARCH_MS = 30;
/** How long a teacher's page waits for the solver's distances. */
export const PAGE_WAIT_MS = 600;
/** Only this many searches are asked for at once, to leave room in the solver's queue. */
const ASKED_AT_ONCE = 8;

/** Reads these pupils' games alone. With `waitMs`, searches for distances to the goal for as long as that allows. */
export async function loadProgress(
  services: Services,
  pupils: readonly Pupil[],
  puzzles: readonly ClassPuzzle[],
  waitMs = 0,
): Promise<(pupil: string) => ProgressByPuzzle> {
  const games = await services.store.activity.gamesAt(
    pupils.map(({ id }) => id),
    puzzles.map(({ slot }) => slot),
  );
  return progressAt(puzzles, games, waitMs ? await measure(services, games, waitMs) : undefined);
}

async function measure(services: Services, games: ClassGame[], waitMs: number): Promise<Map<string, Distance>> {
  const distances = new Map<string, Distance>();
  // The oldest positions are asked for first: their answers are cached, and must not wait behind new searches.
  const left = games.filter(({ won }) => !won).sort((a, b) => (b.actedAt ?? 0) - (a.actedAt ?? 0));
  const askInTurn = async () => {
    for (let game = left.pop(); game; game = left.pop()) {
      const found = await distanceToGoal(services, game);
      if (found) distances.set(game.id, found);
    }
  };
  await atMost(waitMs, Promise.allSettled(Array.from({ length: ASKED_AT_ONCE }, askInTurn)));
  left.length = 0;
  return distances;
}

async function distanceToGoal({ solver }: Services, game: ClassGame): Promise<Distance | undefined> {
  const goal = findExercise(exerciseIdOf(game))?.goal;
  const { puzzle, board } = withGoal(openBoard(game.start), goal);
  const setup = { puzzle, board: withPlaces(board, game.places) };
  if (goal) {
    const stages = await solver.ask(stagesJob(setup), false);
    return { length: stages.reduce((sum, { length }) => sum + length, 0), optimal: false };
  }
  const found = ifFound(await solver.ask({ ...solveJob(setup), budgetMs: SHORT_SEARCH_MS, lookupOnly: true }, false));
  return found ? distanceOf(found) : undefined;
}

/** Splits the progress at all the sets' puzzles into one list a set. */
function bySet(sets: readonly PuzzleSet[], byPuzzle: ProgressByPuzzle): ProgressByPuzzle[] {
  const left = [...byPuzzle];
  return sets.map(({ puzzles }) => left.splice(0, puzzles.length));
}

export async function termResults(services: Services, { id }: Class, waitMs = 0): Promise<TermResults> {
  const sets = await services.store.sets.ofClass(id);
  const pupils = inRosterOrder(await services.store.pupils.ofClass(id));
  const puzzles = sets.flatMap((set) => set.puzzles);
  const progressFor = await loadProgress(services, pupils, puzzles, waitMs);
  return { sets, rows: pupils.map((pupil) => ({ pupil, bySet: bySet(sets, progressFor(pupil.id)) })) };
}

export async function visibleSets({ store }: Services, { id }: Class): Promise<PuzzleSet[]> {
  return (await store.sets.ofClass(id)).filter(({ hidden }) => !hidden);
}

/** The sets that a pupil can see, and their own progress in each. */
export async function ownResults(
  services: Services,
  seat: Seat,
): Promise<{ sets: PuzzleSet[]; bySet: ProgressByPuzzle[] }> {
  const sets = await visibleSets(services, seat.class);
  const puzzles = sets.flatMap((set) => set.puzzles);
  const progressFor = await loadProgress(services, [seat.pupil], puzzles);
  return { sets, bySet: bySet(sets, progressFor(seat.pupil.id)) };
}
