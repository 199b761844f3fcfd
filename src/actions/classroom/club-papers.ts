import { clubSetup } from "../../classroom/club.ts";
import { WEEKS } from "../../classroom/club-weeks.ts";
import { type AnsweredTask, answerCircleTask, type Sequence, sequenceOf } from "../../classroom/paper-tasks.ts";
import { findExercise } from "../../learning/courses.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { ifFound } from "../../puzzles/solver.ts";
import { findWay } from "../coach/find-way.ts";
import type { Services } from "../services.ts";

async function movesThrough(services: Services, id: string): Promise<string> {
  const way = ifFound(await findWay(services, clubSetup(id)));
  if (!way) throw new Error(`The club's ${id} has no solution.`);
  return way.text;
}

/** On paper every tile shows its number, even in an exercise, so that a child can say which one moves. */
function onPaper(id: string): Setup {
  const exercise = findExercise(id);
  return exercise ? openBoard(exercise.board) : clubSetup(id);
}

export function answeredTasks(services: Services, week: number): Promise<AnsweredTask[]> {
  return Promise.all(
    WEEKS[week - 1].tasks.map(async (task) => {
      const setup = onPaper(task.from);
      if (!("moves" in task)) return answerCircleTask(task, setup);
      return { kind: task.kind, ...sequenceOf(setup, await movesThrough(services, task.from), task.moves) };
    }),
  );
}

/** The moves that the teacher shows first, as the projector will draw them. The contest's week has none. */
export async function weekDemonstration(services: Services, week: number): Promise<Sequence | undefined> {
  const id = WEEKS[week - 1].show.at(0);
  return id === undefined ? undefined : sequenceOf(clubSetup(id), await movesThrough(services, id));
}
