import { levelPath } from "../../../src/play/links.ts";
import type { Progress } from "../../../src/play/score.ts";
import { CHAPTERS, NAMED_LEVELS } from "../../../src/puzzles/klotski/levels.ts";
import type { Level } from "../../../src/puzzles/puzzle.ts";
import { chapterTitle } from "../../board/words.ts";
import { Layout } from "../../shared/layout.tsx";
import { Pause } from "../../shared/pause.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";
import { LevelCards, UnderWay } from "../level-cards.tsx";
import { MainButton, NextButton } from "../next-button.tsx";
import { ShelfCards } from "./block-pages.tsx";

interface LevelsProps {
  visit: Visit;
  progress: Progress;
}

/** The story's chapters come first, because they begin with the easiest levels. */
export function LevelsPage({ visit, progress, next }: LevelsProps & { next?: Level }): Markup {
  const { t } = visit;
  const words = t.puzzles.klotski;
  return (
    <Layout kind="menu" visit={visit} title={words.menuTitle}>
      <div class="masthead">
        <h1>{words.title}</h1>
        <ScoreLine visit={visit} progress={progress} />
      </div>
      {next &&
        (progress.bests.size === 0 && next.opening === 1 ? (
          <MainButton href={levelPath(next)} action={t.site.next.start} detail={t.progress.easiest(next.par ?? 0)} />
        ) : (
          <NextButton visit={visit} step={{ kind: "level", level: next }} />
        ))}
      <h2 class="rule">{t.progress.ladder}</h2>
      {next?.chapter && <p class="story">{t.story.chapters[next.chapter - 1].text}</p>}
      <ol class="cards chapters">
        {CHAPTERS.map((levels, i) => (
          <li>
            <a
              class="card"
              href={`/klotski/chapters/${i + 1}`}
              aria-current={next?.chapter === i + 1 ? "step" : undefined}
            >
              <small>
                {t.story.chapter(i + 1)}
                <Pause />
              </small>
              <b>
                {t.story.chapters[i].title}
                <Pause />
              </b>
              <small>
                {t.progress.range(levels[0].par ?? 0, levels[levels.length - 1].par ?? 0)}
                <Pause />
              </small>
              <small>
                {t.progress.cleared(levels.filter(({ slug }) => progress.bests.has(slug)).length, levels.length)}
              </small>
              {levels.some(({ slug }) => progress.underWay.has(slug)) && <UnderWay t={t} />}
            </a>
          </li>
        ))}
      </ol>
      <h2 class="rule">{t.blocks.more}</h2>
      <ShelfCards visit={visit} progress={progress} />
      <h2 class="rule">{t.site.campaign}</h2>
      <LevelCards visit={visit} progress={progress} levels={NAMED_LEVELS.filter((level) => level.campaign)} />
      <h2 class="rule">{t.site.classics}</h2>
      <LevelCards visit={visit} progress={progress} levels={NAMED_LEVELS.filter((level) => !level.campaign)} />
    </Layout>
  );
}

function ScoreLine({ visit: { t }, progress: { score } }: LevelsProps): Markup {
  return (
    <p class="score-line">
      {t.progress.score} <b data-score={score}>{score}</b>
    </p>
  );
}

export function ChapterPage({ visit, progress, chapter }: LevelsProps & { chapter: number }): Markup {
  const { t } = visit;
  const title = chapterTitle(t, chapter);
  return (
    <Layout kind="menu" visit={visit} title={title} back="/klotski">
      <div class="masthead">
        <h1>{title}</h1>
        <ScoreLine visit={visit} progress={progress} />
      </div>
      <p class="story">{t.story.chapters[chapter - 1].text}</p>
      <LevelCards visit={visit} progress={progress} levels={CHAPTERS[chapter - 1]} />
      <p class="links">
        {[chapter - 1, chapter + 1].map(
          (other) =>
            CHAPTERS[other - 1] && (
              <a class="button" href={`/klotski/chapters/${other}`}>
                {chapterTitle(t, other)}
              </a>
            ),
        )}
      </p>
    </Layout>
  );
}
