import { type Exercise, exercisePath } from "../../src/learning/courses.ts";
import type { PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { Replay } from "../coach/replay.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { aimOf, exerciseTitle } from "./words.ts";

interface DemonstrationProps {
  visit: Visit;
  exercise: Exercise;
  setup: Setup;
  moves: PastMove[];
  at: number;
}

export function DemonstrationPage({ visit, exercise, setup, moves, at }: DemonstrationProps): Markup {
  const { t } = visit;
  const back = exercisePath(exercise);
  const aim = aimOf(t, exercise);
  const last = moves[at - 1];
  const caption = last ? t.coach.moveOf(at, moves.length, t.board.move(moveFacts(last.before, last.steps))) : aim;
  return (
    <Replay
      {...{ visit, back, moves, at, caption }}
      title={exerciseTitle(visit, exercise)}
      puzzle={setup.puzzle}
      start={setup.board}
      suggestion={moves[at]?.steps}
    >
      <p>{t.learn.lessons[exercise.lesson].idea}</p>
      <p>
        <a class={at === moves.length ? "button primary" : "button"} id="try" href={back}>
          {t.learn.tryIt}
        </a>
      </p>
    </Replay>
  );
}
