import { playPath } from "../../src/play/links.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { BoardPicture } from "../board/tray.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** Each section's example, in the order of the page. */
const EXAMPLES = {
  story: "VCCV/VCCV/VHHV/VSSV/S..S",
  rules: "VVVV/VVVV/SSHH/CCSS/CC..",
  counting: undefined,
  pairs: "SCCS/SCCS/VHHV/VVVV/.VV.",
  ahead: "SCCS/VCCV/VHHV/VSSV/V..V",
  behind: "VSSV/VCCV/VCCV/VSSV/S..S",
  locally: "VVVV/VVVV/HHSS/CCS./CCS.",
  rows: "1 2 4 0/6 10 3 9/13 5 7 8/14 11 15 12",
  parity: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
} as const;

const ADVICE: readonly string[] = ["pairs", "ahead", "behind", "locally"];

export function GuidePage({ visit }: { visit: Visit }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit} title={t.guide.title} back="/">
      <article class="sheet narrow">
        <h1 class="centred">{t.guide.title}</h1>
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => {
          const [heading, ...paragraphs] = t.guide.sections[name];
          const text = EXAMPLES[name];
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
                {text && <Example visit={visit} text={text} heading={heading} />}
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

function Example({ visit: { t }, text, heading }: { visit: Visit; text: string; heading: string }): Markup {
  const { puzzle, board } = openBoard(text);
  return (
    <figure>
      <BoardPicture t={t} puzzle={puzzle} board={board} />
      <figcaption>
        {puzzle.impossibility(board) ? (
          t.guide.impossible
        ) : (
          <a href={playPath(puzzle, board)}>
            {t.guide.tryIt}
            <span class="unseen"> ({heading})</span>
          </a>
        )}
      </figcaption>
    </figure>
  );
}
