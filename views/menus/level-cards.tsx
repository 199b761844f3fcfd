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
      {levels.map((level) => (
        <li>
          <a class="card" href={levelPath(level)}>
            <Thumbnail board={openBoard(level.board).board} />
            <b>
              {levelName(visit, level)}
              <Pause />
            </b>
            <LevelResult t={t} level={level} progress={progress} />
          </a>
        </li>
      ))}
    </ol>
  );
}

/** A level's par, and how the player has done at it. */
export function LevelResult({ t, level, progress }: { t: Catalogue; level: Level; progress: Progress }): Markup {
  const best = progress.bests.get(level.slug);
  return (
    <>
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
    </>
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
