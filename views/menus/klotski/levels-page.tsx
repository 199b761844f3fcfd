import { EASIEST_LEVEL } from "../../../src/learning/next-step.ts";
import { levelPath } from "../../../src/play/links.ts";
import type { Progress } from "../../../src/play/score.ts";
import { CHAPTERS, NAMED_LEVELS } from "../../../src/puzzles/klotski/levels.ts";
import type { Level } from "../../../src/puzzles/puzzle.ts";
import { PlayerLinks } from "../../players/player-links.tsx";
import { Layout } from "../../shared/layout.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";
import { LevelCards, ScoreLine } from "../level-cards.tsx";
import { NextButton } from "../next-button.tsx";

const CAMPAIGN = NAMED_LEVELS.filter((level) => level.campaign);

interface LevelsProps {
  visit: Visit;
  progress: Progress;
}

export function LevelsPage({ visit, progress, next }: LevelsProps & { next?: Level }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit} title={t.puzzles.klotski.title} back="/">
      <div class="masthead">
        <h1>{t.puzzles.klotski.title}</h1>
        <ScoreLine t={t} score={progress.score} />
      </div>
      {progress.bests.size === 0 ? (
        <Newcomer visit={visit} />
      ) : (
        next && <NextButton visit={visit} step={{ kind: "level", level: next }} />
      )}
      <h2 class="rule">{t.site.campaign}</h2>
      <LevelCards visit={visit} progress={progress} levels={CAMPAIGN} />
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

/** Tells a newcomer where to start, since the campaign at the top of the page is too hard to begin with. */
function Newcomer({ visit }: { visit: Visit }): Markup {
  const { t } = visit;
  return (
    <>
      <p class="onward">
        <a class="button primary" id="next" href={levelPath(EASIEST_LEVEL)}>
          {t.site.next.start} <span>{t.progress.easiest(EASIEST_LEVEL.par ?? 0)}</span>
        </a>
      </p>
      <p class="small-print">
        {t.progress.campaignIsHard(CAMPAIGN[0].par ?? 0)} <a href="/learn">{t.progress.learnFirst}</a>
      </p>
    </>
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
