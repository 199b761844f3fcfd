import type { Class } from "../../src/classroom/class.ts";
import type { NextStep } from "../../src/learning/next-step.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { OlderNames } from "../classroom/name-badge.tsx";
import { asideWords, PutAside } from "../players/games-under-way.tsx";
import { CodeBox } from "../shared/code-box.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NextButton } from "./next-button.tsx";
import { PuzzleDoors } from "./puzzle-doors.tsx";

interface HomeProps {
  visit: Visit;
  step: NextStep<Class>;
  /** The game that has just been put aside. */
  aside?: GameSummary;
}

export function HomePage({ visit, step, aside }: HomeProps): Markup {
  const { t } = visit;
  const result = aside && asideWords(visit, aside);
  return (
    <Layout kind="menu" visit={visit} result={result}>
      <OlderNames visit={visit} />
      <div class="masthead">
        <h1>{t.site.name}</h1>
        <p>{t.site.tagline}</p>
      </div>
      {result && (
        <div class="small-print aside-news">
          <Status visit={visit} inTitle>
            {result}
          </Status>
        </div>
      )}
      <div class="next-step">
        <NextButton visit={visit} step={step} />
        {step.kind === "game" && <PutAside visit={visit} game={step.game} back="/" />}
      </div>
      <PuzzleDoors t={t} />
      <div class="small-print">
        <CodeBox visit={visit} />
      </div>
      <p class="small-print quiet">
        <a href="/guide">{t.guide.title}</a> <a href="/privacy">{t.site.privacy}</a>
      </p>
    </Layout>
  );
}
