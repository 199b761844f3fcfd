import type { Game } from "../../src/play/game.ts";
import { lengthOf, type PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { boardTitle, inParUnit, spoken } from "../board/words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { withQuery } from "../shared/visit.ts";
import { Replay } from "./replay.tsx";
import { stepLink } from "./step-link.ts";

interface SolutionProps {
  visit: Visit;
  game: Game;
  moves: PastMove[];
  at: number;
  back: string;
}

export function SolutionPage({ visit, game, moves, at, back }: SolutionProps): Markup {
  const { t } = visit;
  const { puzzle } = game;
  const total = inParUnit(
    t,
    puzzle,
    moves.reduce((sum, move) => sum + lengthOf(puzzle, move), 0),
  );
  const summary = (game.coaching.plan?.optimal ? t.coach.shortestSolution : t.coach.someSolution)(total);
  const last = moves[at - 1];
  const caption = last ? t.coach.moveOf(at, moves.length, t.board.move(moveFacts(last.before, last.steps))) : summary;
  return (
    <Replay
      {...{ visit, back, puzzle, moves, at, caption }}
      title={`${boardTitle(visit, game)} · ${t.coach.solution}`}
      start={game.position.board}
      suggestion={moves[at]?.steps}
    >
      <p>{t.site.join([summary, t.coach.gameUntouched])}</p>
      <Unchanging visit={visit} id="solution-moves">
        {() => (
          <>
            <h2>{t.play.wholeHistory}</h2>
            <ol class="scroller">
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
