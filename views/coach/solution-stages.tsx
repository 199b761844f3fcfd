import type { SolutionStage } from "../../src/play/solution-stages.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { inParUnit, spoken } from "../board/words.ts";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { goalSentence } from "./stage-words.ts";
import { stepLink } from "./step-link.ts";

interface StagesProps {
  visit: Visit;
  setup: Setup;
  stages: SolutionStage[];
}

/** Each stage links to its start, and its picture shows its end. */
export function SolutionStages({ visit, setup, stages }: StagesProps): Markup {
  const { t } = visit;
  return (
    <>
      <h2>{t.teach.stages}</h2>
      <ol class="stages">
        {stages.map((stage, i) => (
          <li>
            <a class="step" {...stepLink(withQuery(visit.address, "at", stage.at))}>
              <Thumbnail board={stage.board} />
              {spoken(
                visit,
                t.site.join([
                  t.coach.stageOf(i + 1, stages.length),
                  goalSentence(t, setup, stage.goal).text,
                  t.teach.takes(inParUnit(t, setup.puzzle, stage.length)),
                ]),
              )}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
