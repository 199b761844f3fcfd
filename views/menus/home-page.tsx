import type { NextStep } from "../../src/learning/next-step.ts";
import { OlderNames } from "../classroom/name-badge.tsx";
import { CodeBox } from "../shared/code-box.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NextButton } from "./next-button.tsx";
import { PuzzleDoors } from "./puzzle-doors.tsx";

export function HomePage({ visit, step }: { visit: Visit; step: NextStep }): Markup {
  const { t } = visit;
  return (
    <Layout kind="menu" visit={visit}>
      <OlderNames visit={visit} />
      <div class="masthead">
        <h1>{t.site.name}</h1>
        <p>{t.site.tagline}</p>
      </div>
      <NextButton visit={visit} step={step} />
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
