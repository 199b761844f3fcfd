import { carriesOn } from "../../src/play/coach.ts";
import type { Game } from "../../src/play/game.ts";
import { lengthOf, type PastMove } from "../../src/play/history.ts";
import { type MoveFacts, moveFacts } from "../../src/play/report.ts";
import type { SolutionStage } from "../../src/play/solution-stages.ts";
import { boardTitle, inParUnit, spoken } from "../board/words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { Replay } from "./replay.tsx";
import { SolutionStages } from "./solution-stages.tsx";
import { goalSentence } from "./stage-words.ts";
import { stepLink } from "./step-link.ts";

interface SolutionProps {
  visit: Visit;
  game: Game;
  moves: PastMove[];
  stages: SolutionStage[];
  at: number;
  back: string;
}

export function SolutionPage({ visit, game, moves, stages, at, back }: SolutionProps): Markup {
  const { t } = visit;
  const { puzzle } = game.setup;
  const free = carriesOn(game, moves[0]?.steps ?? []) ? 1 : 0;
  const counted = stages.map((stage, i) => (i === 0 ? { ...stage, length: stage.length - free } : stage));
  const total = inParUnit(
    t,
    puzzle,
    moves.reduce((sum, move) => sum + lengthOf(puzzle, move), -free),
  );
  const summary = (game.attempt.coaching.plan?.optimal ? t.coach.shortestSolution : t.coach.someSolution)(total);
  const last = moves[at - 1];
  const made = last && moveFacts(last.before, last.steps);
  const numbered = (move: MoveFacts) =>
    at > free
      ? t.coach.moveOf(at - free, moves.length - free, t.board.move(move))
      : t.site.join([t.play.moved(t.board.move(move)), t.coach.free]);
  const reached = made ? numbered(made) : summary;
  const index = stages.findLastIndex((stage) => stage.at <= at);
  const stage = stages[index];
  // The goal is said only as a stage begins, so that it is not heard at every move.
  const caption = t.site.join([
    reached,
    ...(stage ? [t.coach.stageOf(index + 1, stages.length)] : []),
    ...(stage?.at === at ? [goalSentence(t, game.setup, stage.goal).text] : []),
  ]);
  return (
    <Replay
      {...{ visit, back, puzzle, moves, at, caption }}
      title={`${boardTitle(visit, game.setup)} · ${t.coach.solution}`}
      start={game.attempt.position.board}
      suggestion={moves[at]?.steps}
      wanted={at < moves.length ? stage?.goal : undefined}
    >
      <p>{t.site.join([summary, t.coach.gameUntouched])}</p>
      <Unchanging visit={visit} id="solution-stages">
        {() => stages.length > 0 && <SolutionStages visit={visit} setup={game.setup} stages={counted} />}
      </Unchanging>
      <Unchanging visit={visit} id="solution-moves">
        {() => (
          <>
            <h2>{t.play.wholeHistory}</h2>
            <ol class="scroller" start={1 - free}>
              {moves.map(({ before, steps }, i) => (
                <li>
                  <a class="step" {...stepLink(withQuery(visit.address, "at", i + 1))}>
                    {spoken(visit, t.board.move(moveFacts(before, steps)))}
                  </a>
                </li>
              ))}
            </ol>
          </>
        )}
      </Unchanging>
      <h2>{t.play.moveText}</h2>
      <p>
        <code>{puzzle.joinMoves(moves.map(({ before, steps }) => puzzle.writeMove(before, steps)))}</code>
      </p>
    </Replay>
  );
}
