import type { Catalogue } from "../../src/i18n/languages.ts";
import { levelPath } from "../../src/play/links.ts";
import type { Progress } from "../../src/play/score.ts";
import type { Level } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { levelName } from "../board/words.ts";
import { Pause } from "../shared/pause.tsx";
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
              <b>
                {levelName(visit, level)}
                <Pause />
              </b>
              {level.par && <small>{t.progress.par(level.par)}</small>}
              {best && (
                <>
                  <Pause />
                  <Stars t={t} stars={best.stars} />
                  <Pause />
                  <small>{t.progress.best(best.moves)}</small>
                </>
              )}
              {progress.underWay.has(level.slug) && <UnderWay t={t} />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

/** The ribbon on a card that leads back to a game. */
export function UnderWay({ t }: { t: Catalogue }): Markup {
  return (
    <em>
      <Pause />
      {t.site.underWay}
    </em>
  );
}
