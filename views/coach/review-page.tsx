import type { Game } from "../../src/play/game.ts";
import { lengthOf, type PastMove } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { costs, type Review } from "../../src/play/review.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { Plot } from "./plot.tsx";
import { Replay } from "./replay.tsx";
import { stepLink } from "./step-link.ts";

interface ReviewProps {
  visit: Visit;
  game: Game;
  moves: PastMove[];
  review: Review;
  at: number;
  back: string;
  /** Whose game it is, for their teacher. */
  player?: string;
}

const MOST_MARKED = 40;
const LISTED_AT_ONCE = 200;

export function ReviewPage({ visit, game, moves, review, at, back, player }: ReviewProps): Markup {
  const { t } = visit;
  const { puzzle, start } = game;
  const { distances, best, exact } = review;
  const amount = (n: number) => inParUnit(t, puzzle, n);
  const played = (i: number) => t.board.move(moveFacts(moves[i].before, moves[i].steps));
  const link = (i: number) => withQuery(visit.address, "at", i);
  const shared = {
    visit,
    back,
    puzzle,
    start,
    moves,
    at,
    title: `${boardTitle(visit, game)} · ${player ?? t.coach.review}`,
  };
  const reached = at ? t.coach.moveOf(at, moves.length, played(at - 1)) : t.coach.atStart;
  if (distances.length === 0) {
    return (
      <Replay {...shared} caption={reached}>
        <p>{t.problems.noSolution({})}</p>
      </Replay>
    );
  }

  const cost = costs(puzzle, moves, review);
  const better = (i: number) => {
    const wanted = cost[i] > 0 && best[i] && best[i] !== puzzle.writeMove(moves[i].before, moves[i].steps);
    return wanted ? puzzle.readMove(moves[i].before, best[i]).value : undefined;
  };
  const verdict = (i: number) => {
    const steps = better(i);
    const advice = steps ? [t.coach.better(t.board.move(moveFacts(moves[i].before, steps)))] : [];
    return t.site.join([t.coach.costly(i + 1, played(i), amount(cost[i])), ...advice]);
  };
  const costly = cost.flatMap((lost, i) => (lost > 0 ? [i] : []));
  const marked = costly
    .toSorted((a, b) => cost[b] - cost[a])
    .slice(0, MOST_MARKED)
    .sort((a, b) => a - b);
  const caption = [reached, t.coach.toGo(amount(distances[at]), exact), ...(cost[at] > 0 ? [verdict(at)] : [])];
  const first = Math.floor(Math.max(at - 1, 0) / LISTED_AT_ONCE) * LISTED_AT_ONCE;

  return (
    <Replay {...shared} caption={t.site.join(caption)} suggestion={better(at)}>
      <h2>{t.coach.distance}</h2>
      <p>{t.coach.summary(amount(distances[0]), amount(game.position[puzzle.parUnit]), exact)}</p>
      {!exact && <p class="note">{t.coach.estimates}</p>}
      <Plot
        t={t}
        lengths={moves.map((move) => lengthOf(puzzle, move))}
        distances={distances}
        marked={marked}
        at={at}
        link={link}
      />
      <h2>{t.coach.costlyMoves(costly.length, marked.length)}</h2>
      {marked.length > 0 && (
        <ul class="scroller">
          {marked.map((i) => (
            <li>
              <a class="step" id={`costly-${i}`} {...stepLink(link(i))}>
                {verdict(i)}
              </a>
            </li>
          ))}
        </ul>
      )}
      {moves.length > 0 && (
        <details>
          <summary>{t.coach.everyMove}</summary>
          <ol start={first + 1}>
            {moves.slice(first, first + LISTED_AT_ONCE).map((_, i) => (
              <li>
                {t.site.join([t.play.moved(played(first + i)), t.coach.toGo(amount(distances[first + i + 1]), exact)])}
              </li>
            ))}
          </ol>
          {first + LISTED_AT_ONCE < moves.length && (
            <a class="step" {...stepLink(link(first + LISTED_AT_ONCE + 1))}>
              {t.site.more}
            </a>
          )}
        </details>
      )}
    </Replay>
  );
}
