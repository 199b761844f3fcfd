import type { Catalogue } from "../../src/i18n/languages.ts";
import { lessonPath, lessonWithId } from "../../src/learning/courses.ts";
import type { LessonId } from "../../src/puzzles/registry/courses.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { BoardPicture } from "../board/tray.tsx";
import { lessonTitle } from "../learning/words.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** A board to look at, and the lesson that teaches it. The default board is that of the lesson's first exercise. */
type Illustration = { board: string; lesson?: LessonId } | { board?: undefined; lesson: LessonId };

/** In the order of the page. */
const EXAMPLES: Record<keyof Catalogue["guide"]["sections"], Illustration | undefined> = {
  story: { board: "VCCV/VCCV/VHHV/VSSV/S..S", lesson: "heng-dao-ending" },
  rules: { lesson: "how-pieces-move" },
  counting: undefined,
  pairs: { lesson: "soldier-pairs" },
  ahead: { lesson: "soldiers-ahead" },
  behind: { lesson: "soldiers-behind" },
  locally: { lesson: "one-corner" },
  rows: { lesson: "last-two" },
  parity: { board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0" },
  racing: undefined,
};

const ADVICE: readonly string[] = ["pairs", "ahead", "behind", "locally"];

export function GuidePage({ visit }: { visit: Visit }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit} title={t.guide.title}>
      <article class="sheet narrow">
        <h1 class="centred">{t.guide.title}</h1>
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => {
          const [heading, ...paragraphs] = t.guide.sections[name];
          const example = EXAMPLES[name];
          return (
            <>
              {name === ADVICE[0] && (
                <>
                  <h2>{t.guide.advice[0]}</h2>
                  <p>{t.guide.advice[1]}</p>
                </>
              )}
              <section class="lesson">
                <div>
                  {ADVICE.includes(name) ? <h3>{heading}</h3> : <h2>{heading}</h2>}
                  {paragraphs.map((paragraph) => (
                    <p>{paragraph}</p>
                  ))}
                </div>
                {example && <Example visit={visit} example={example} />}
              </section>
            </>
          );
        })}
        <section>
          <h2 id="by-ear" tabindex={-1}>
            {t.ear.title}
          </h2>
          {t.ear.paragraphs.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </section>
      </article>
    </Layout>
  );
}

function Example({ visit, example }: { visit: Visit; example: Illustration }): Markup {
  const { t } = visit;
  const { puzzle, board } = openBoard(
    example.board === undefined ? lessonWithId(example.lesson).exercises[0].board : example.board,
  );
  return (
    <figure>
      <BoardPicture t={t} puzzle={puzzle} board={board} />
      <figcaption>
        {example.lesson ? (
          <a href={lessonPath(example.lesson)}>
            {t.guide.tryIt}
            <span class="unseen"> ({lessonTitle(visit, example.lesson)})</span>
          </a>
        ) : (
          t.guide.impossible
        )}
      </figcaption>
    </figure>
  );
}
