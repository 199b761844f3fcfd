import type { Catalogue } from "../../src/i18n/languages.ts";
import { levelPath } from "../../src/play/links.ts";
import type { Progress } from "../../src/play/score.ts";
import type { Level } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { levelName } from "../board/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";

export function Stars({ t, stars }: { t: Catalogue; stars: number }): Markup {
  return (
    <span class="stars" role="img" aria-label={t.progress.stars(stars)}>
      {"★".repeat(stars) + "☆".repeat(3 - stars)}
    </span>
  );
}

export function LevelCards({
  visit,
  levels,
  progress,
}: {
  visit: Visit;
  levels: readonly Level[];
  progress: Progress;
}): Markup {
  const { t } = visit;
  return (
    <ol class="cards">
      {levels.map((level) => {
        const best = progress.bests.get(level.slug);
        return (
          <li>
            <a class="card" href={levelPath(level)}>
              <Thumbnail board={openBoard(level.board).board} />
              <b>{levelName(visit, level)}</b> {level.par && <small>{t.progress.par(level.par)}</small>}{" "}
              {best && (
                <>
                  <Stars t={t} stars={best.stars} /> <small>{t.progress.best(best.moves)}</small>{" "}
                </>
              )}
              {progress.underWay.has(level.slug) && <em>{t.site.underWay}</em>}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

export function ScoreLine({ t, score }: { t: Catalogue; score: number }): Markup {
  return (
    <p class="score-line">
      {t.progress.score} <b data-score={score}>{score}</b>{" "}
      <a class="button" href="/end">
        {t.progress.endGame}
      </a>
    </p>
  );
}
