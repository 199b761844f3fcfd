import { type Exercise, exercisePath } from "../../src/learning/courses.ts";
import type { Game } from "../../src/play/game.ts";
import type { PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { Replay } from "../coach/replay.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { aimOf, exerciseTitle } from "./words.ts";

interface DemonstrationProps {
  visit: Visit;
  exercise: Exercise;
  game: Game;
  moves: PastMove[];
  at: number;
}

export function DemonstrationPage({ visit, exercise, game, moves, at }: DemonstrationProps): Markup {
  const { t } = visit;
  const back = exercisePath(exercise);
  const aim = aimOf(t, exercise);
  const last = moves[at - 1];
  const caption = last ? t.coach.moveOf(at, moves.length, t.board.move(moveFacts(last.before, last.steps))) : aim;
  return (
    <Replay
      {...{ visit, back, moves, at, caption }}
      title={exerciseTitle(visit, exercise)}
      puzzle={game.puzzle}
      start={game.start}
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
