import type { Progress } from "../../../src/play/score.ts";
import { CHAPTERS, NAMED_LEVELS } from "../../../src/puzzles/klotski/levels.ts";
import { PlayerLinks } from "../../players/player-links.tsx";
import { Layout } from "../../shared/layout.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";
import { LevelCards, Newcomer, ScoreLine } from "../level-cards.tsx";

interface LevelsProps {
  visit: Visit;
  progress: Progress;
}

export function LevelsPage({ visit, progress }: LevelsProps): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit} title={t.puzzles.klotski.title} back="/">
      <div class="masthead">
        <h1>{t.puzzles.klotski.title}</h1>
        <ScoreLine t={t} score={progress.score} />
      </div>
      {progress.bests.size === 0 && <Newcomer t={t} />}
      <h2 class="rule">{t.site.campaign}</h2>
      <LevelCards visit={visit} progress={progress} levels={NAMED_LEVELS.filter((level) => level.campaign)} />
      <h2 class="rule">{t.progress.ladder}</h2>
      <ol class="cards chapters">
        {CHAPTERS.map((levels, i) => (
          <li>
            <a class="card" href={`/klotski/chapters/${i + 1}`}>
              <small>{t.progress.chapter(i + 1)}</small> <b>{t.progress.chapters[i]}</b>{" "}
              <small>{t.progress.range(levels[0].par ?? 0, levels[levels.length - 1].par ?? 0)}</small>{" "}
              <small>
                {t.progress.cleared(levels.filter(({ slug }) => progress.bests.has(slug)).length, levels.length)}
              </small>{" "}
              {levels.some(({ slug }) => progress.underWay.has(slug)) && <em>{t.site.underWay}</em>}
            </a>
          </li>
        ))}
      </ol>
      <h2 class="rule">{t.site.classics}</h2>
      <LevelCards visit={visit} progress={progress} levels={NAMED_LEVELS.filter((level) => !level.campaign)} />
      <PlayerLinks visit={visit} />
    </Layout>
  );
}

export function ChapterPage({ visit, progress, chapter }: LevelsProps & { chapter: number }): Markup {
  const { t } = visit;
  const title = (number: number) => `${t.progress.chapter(number)} · ${t.progress.chapters[number - 1]}`;
  return (
    <Layout kind="menu" visit={visit} title={title(chapter)} back="/klotski">
      <div class="masthead chapter">
        <h1>{title(chapter)}</h1>
        <ScoreLine t={t} score={progress.score} />
      </div>
      <LevelCards visit={visit} progress={progress} levels={CHAPTERS[chapter - 1]} />
      <p class="links">
        {[chapter - 1, chapter + 1].map(
          (other) =>
            CHAPTERS[other - 1] && (
              <a class="button" href={`/klotski/chapters/${other}`}>
                {title(other)}
              </a>
            ),
        )}
      </p>
    </Layout>
  );
}
