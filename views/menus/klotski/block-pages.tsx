import { levelPath } from "../../../src/play/links.ts";
import type { Progress } from "../../../src/play/score.ts";
import { COURTYARDS, WORLD } from "../../../src/puzzles/klotski/levels.ts";
import { openBoard } from "../../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../../board/thumbnail.tsx";
import { levelName } from "../../board/words.ts";
import { Layout } from "../../shared/layout.tsx";
import { Pause } from "../../shared/pause.tsx";
import type { Markup, Visit } from "../../shared/visit.ts";
import { LevelCards, LevelResult } from "../level-cards.tsx";

interface ShelfProps {
  visit: Visit;
  progress: Progress;
}

/** The two shelves of other trays and shapes, as cards on the page of levels. */
export function ShelfCards({ visit: { t }, progress }: ShelfProps): Markup {
  const shelves = [
    { name: "courtyards", levels: COURTYARDS.flat(), shown: COURTYARDS[3][0] },
    { name: "world", levels: WORLD.map(({ level }) => level), shown: WORLD[0].level },
  ] as const;
  return (
    <ul class="cards">
      {shelves.map(({ name, levels, shown }) => (
        <li>
          <a class="card" href={`/klotski/${name}`}>
            <Thumbnail board={openBoard(shown.board).board} />
            <b>
              {t.blocks[name]}
              <Pause />
            </b>
            <small>
              {t.progress.cleared(levels.filter(({ slug }) => progress.bests.has(slug)).length, levels.length)}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function CourtyardsPage({ visit, progress }: ShelfProps): Markup {
  const { blocks } = visit.t;
  return (
    <Layout kind="shelf" visit={visit} title={blocks.courtyards} back="/klotski">
      <div class="masthead">
        <h1>{blocks.courtyards}</h1>
      </div>
      <p class="story">{blocks.courtyardsIntro}</p>
      {COURTYARDS.map((levels, i) => (
        <>
          <h2 class="rule">{blocks.themes[i]}</h2>
          <div class="fives">
            <LevelCards visit={visit} progress={progress} levels={levels} />
          </div>
        </>
      ))}
    </Layout>
  );
}

export function WorldPage({ visit, progress }: ShelfProps): Markup {
  const { t, language } = visit;
  return (
    <Layout kind="shelf" visit={visit} title={t.blocks.world} back="/klotski">
      <div class="masthead">
        <h1>{t.blocks.world}</h1>
      </div>
      <ol class="cards told">
        {WORLD.map(({ slug, names, year, level }) => {
          const [author, history] = t.blocks.history[slug];
          return (
            <li>
              <a class="card" href={levelPath(level)}>
                <Thumbnail board={openBoard(level.board).board} />
                <b>
                  {names[language]}
                  <Pause />
                </b>
                <small>
                  {t.blocks.by(author, year)}
                  <Pause />
                </small>
                <p>
                  {t.site.join([
                    history,
                    ...(level.slug === slug ? [] : [t.blocks.alsoCalled(levelName(visit, level))]),
                  ])}
                </p>
                <LevelResult t={t} level={level} progress={progress} />
              </a>
            </li>
          );
        })}
      </ol>
    </Layout>
  );
}
