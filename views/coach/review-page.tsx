import { countOf, type Game } from "../../src/play/game.ts";
import { lengthOf, type PastMove } from "../../src/play/history.ts";
import { positionsToPractise } from "../../src/play/practice.ts";
import { moveFacts } from "../../src/play/report.ts";
import { costliest, costs, type Review } from "../../src/play/review.ts";
import type { Survey } from "../../src/puzzles/map.ts";
import { boardTitle, inParUnit, parWords } from "../board/words.ts";
import { ReviewMap } from "../map/review-map.tsx";
import { hallName } from "../map/words.ts";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { Plot } from "./plot.tsx";
import { Replay } from "./replay.tsx";
import { ReviewParts } from "./review-parts.tsx";
import { hasWaited, markWaiting, ReviewPending } from "./review-pending.tsx";
import { stepLink } from "./step-link.ts";

interface ReviewProps {
  visit: Visit;
  game: Game;
  moves: PastMove[];
  /** Without one, the moves are only replayed. */
  review: Review | null | "pending";
  at: number;
  back: string;
  /** Where the costly moves can be tried again. */
  practice?: string;
  /** The game's map, if it has one, and where its halls can be chosen. */
  survey?: Survey;
  mapAddress?: string;
  /** Whose game it is, for their teacher. */
  player?: string;
}

const MOST_MARKED = 40;
const LISTED_AT_ONCE = 200;

export function ReviewPage(props: ReviewProps): Markup {
  const { visit: asked, game, moves, review, at, back, practice, player, survey, mapAddress } = props;
  const visit = markWaiting(asked, review === "pending");
  const { t } = visit;
  const { puzzle, board: start } = game.setup;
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
    title: `${boardTitle(visit, game.setup)} · ${player ?? t.coach.review}`,
  };
  const reached = at ? t.coach.moveOf(at, moves.length, played(at - 1)) : t.coach.atStart;
  if (review === "pending") {
    return (
      <Replay
        {...shared}
        caption={hasWaited(asked) && visit.fragment ? reached : t.site.join([reached, t.coach.reviewPending])}
      >
        <ReviewPending visit={visit} />
      </Replay>
    );
  }
  const news = hasWaited(asked) ? [t.coach.reviewReady] : [];
  const isNew = !visit.fragment || hasWaited(asked);
  const map = <ReviewMap {...{ visit, game, survey, at, link, isNew }} address={mapAddress} />;
  const where = survey?.map && survey.played ? [t.map.nowIn(hallName(t, survey.map, survey.played.halls[at]))] : [];
  if (!review?.distances.length) {
    return (
      <Replay {...shared} caption={t.site.join([...news, reached])}>
        {map}
        <p>
          {review ? parWords(t, game.setup, review.exact ? null : "unknown") : t.coach.exercise(amount(countOf(game)))}
        </p>
      </Replay>
    );
  }

  const { exact, method } = review;
  const distances = review.distances.with(0, review.par ?? review.distances[0]);
  const { best } = method ?? review;
  const cost = costs(puzzle, moves, review);
  // A page that offers practice keeps the answers to itself.
  const better = (i: number) => {
    const wanted = !practice && cost[i] > 0 && best[i] && best[i] !== puzzle.writeMove(moves[i].before, moves[i].steps);
    return wanted ? puzzle.readMove(moves[i].before, best[i]).value : undefined;
  };
  const verdict = (i: number) => {
    const steps = better(i);
    const advice = steps ? [t.coach.better(t.board.move(moveFacts(moves[i].before, steps)))] : [];
    return t.site.join([t.coach.costly(i + 1, played(i), amount(cost[i])), ...advice]);
  };
  const marked = costliest(cost, MOST_MARKED);
  const caption = [reached, t.coach.toGo(amount(distances[at]), exact), ...(cost[at] > 0 ? [verdict(at)] : [])];
  const first = Math.floor(Math.max(at - 1, 0) / LISTED_AT_ONCE) * LISTED_AT_ONCE;

  // A game as short as the shortest known may spend steps on one row to save them on the next, so its rows are not judged.
  const isShortest = game.attempt.won && countOf(game) <= distances[0];
  const parts = method && !isShortest ? method.parts : [];
  const summary = method && !isShortest ? t.practice.compared : t.coach.summary;
  const comparison = (
    <>
      <h2>{method ? t.practice.comparison : t.coach.distance}</h2>
      <p>{summary(amount(distances[0]), amount(countOf(game)), exact)}</p>
      {!exact && <p class="note">{t.coach.estimates}</p>}
      <Plot
        legend={method ? t.practice.legend : t.coach.legend}
        lengths={moves.map((move) => lengthOf(puzzle, move))}
        distances={distances}
        marked={marked}
        at={at}
        link={link}
      />
    </>
  );

  return (
    <Replay {...shared} caption={t.site.join([...news, ...caption])} spokenAfter={where} suggestion={better(at)}>
      {map}
      {parts.length > 0 && <ReviewParts {...{ t, puzzle, link, parts }} />}
      {practice && marked.length > 0 && (
        <p class="buttons">
          <a
            id="practise"
            class="button"
            href={withQuery(practice, "at", cost[at] > 0 ? at : positionsToPractise(cost, 0)[0])}
          >
            {t.practice.title}
          </a>
          {cost[at] > 0 && (
            <a id="answer" class="button" href={withQuery(withQuery(practice, "at", at), "show", 1)}>
              {t.practice.showBetter}
            </a>
          )}
        </p>
      )}
      {parts.length === 0 && comparison}
      <h2>{t.coach.costlyMoves(cost.filter((lost) => lost > 0).length, marked.length)}</h2>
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
      {parts.length > 0 && comparison}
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
