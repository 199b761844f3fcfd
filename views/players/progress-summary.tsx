import type { Catalogue } from "../../src/i18n/languages.ts";
import { LESSONS } from "../../src/learning/courses.ts";
import { finishedExercises } from "../../src/learning/progress.ts";
import { progressOf } from "../../src/play/score.ts";
import { type GameSummary, gamesUnderWay } from "../../src/play/summary.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { Pause } from "../shared/pause.tsx";
import type { Markup } from "../shared/visit.ts";

/** Stars and points come from levels. */
const LEVEL_MENU = `/${LEVELS[0].puzzle}`;

/** What a person has done, in a sentence. */
export function progressWords(t: Catalogue, games: readonly GameSummary[]): string {
  const won = games.filter((game) => game.won).length;
  return t.players.summary(progressOf(games).score, won, gamesUnderWay(games).length);
}

/** What the player has done, in four figures. Each leads to the place where it grows. */
export function Achievements({
  t,
  games,
  streak,
}: {
  t: Catalogue;
  games: readonly GameSummary[];
  streak: number;
}): Markup {
  const { score, bests } = progressOf(games);
  const stars = [...bests.values()].reduce((sum, best) => sum + best.stars, 0);
  const finished = finishedExercises(games);
  const lessons = LESSONS.filter(({ exercises }) => exercises.every(({ id }) => finished.has(id)));
  const words = t.players.done;
  const figures = [
    [
      LEVEL_MENU,
      words.stars,
      <>
        <span aria-hidden="true">★ </span>
        {stars}
      </>,
    ],
    [LEVEL_MENU, t.progress.score, <span data-score={score}>{score}</span>],
    ["/learn", words.lessons, words.outOf(lessons.length, LESSONS.length)],
    ["/daily", words.streak, streak],
  ] as const;
  return (
    <ul class="achievements">
      {figures.map(([href, label, figure]) => (
        <li>
          <a class="card" href={href}>
            <small>
              {label}
              <Pause />
            </small>
            <b>{figure}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}
