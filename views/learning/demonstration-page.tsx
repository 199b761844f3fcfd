import { type Exercise, exercisePath } from "../../src/learning/courses.ts";
import type { PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import type { SolutionStage } from "../../src/play/solution-stages.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { Replay } from "../coach/replay.tsx";
import { goalSentence, techniqueWords } from "../coach/stage-words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Figures } from "./figures.tsx";
import { aimOf, exerciseTitle } from "./words.ts";

interface DemonstrationProps {
  visit: Visit;
  exercise: Exercise;
  setup: Setup;
  moves: PastMove[];
  stages: SolutionStage[];
  at: number;
}

/** Replays an exercise, with the goal that the next move serves above the board and marked on it. */
export function DemonstrationPage({ visit, exercise, setup, moves, stages, at }: DemonstrationProps): Markup {
  const { t } = visit;
  const back = exercisePath(exercise);
  const last = moves[at - 1];
  const stage = at < moves.length ? stages.findLast((each) => each.at <= at) : undefined;
  const goal = stage && goalSentence(t, setup, stage.goal);
  const how = stage ? techniqueWords(t, stage) : [];
  const reached = last
    ? t.coach.moveOf(at, moves.length, t.board.move(moveFacts(last.before, last.steps)))
    : aimOf(t, exercise);
  return (
    <Replay
      {...{ visit, back, moves, at }}
      title={exerciseTitle(visit, exercise)}
      puzzle={setup.puzzle}
      start={setup.board}
      caption={reached}
      // A listener hears each goal once, as its stage begins.
      spokenAfter={goal && stage.at === at ? [goal.text, ...how] : []}
      suggestion={moves[at]?.steps}
      wanted={stage?.goal}
      brief={
        <>
          <b>{goal?.shown ?? t.learn.watched}</b> {how}
        </>
      }
    >
      <p>
        <a class={at === moves.length ? "button primary" : "button"} id="try" href={back}>
          {t.learn.tryIt}
        </a>
      </p>
      <Unchanging visit={visit} id="lesson-notes">
        {() => (
          <>
            <p>{t.learn.lessons[exercise.lesson].idea}</p>
            <Figures visit={visit} exercise={exercise} />
          </>
        )}
      </Unchanging>
    </Replay>
  );
}
