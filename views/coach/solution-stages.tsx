import type { SolutionStage } from "../../src/play/solution-stages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { inParUnit, spoken } from "../board/words.ts";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { stageWords } from "./stage-words.ts";
import { stepLink } from "./step-link.ts";

interface StagesProps {
  visit: Visit;
  puzzle: Puzzle;
  stages: SolutionStage[];
}

/** Each stage links to its start, and its picture shows its end. */
export function SolutionStages({ visit, puzzle, stages }: StagesProps): Markup {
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
                  stageWords(t, stage),
                  t.teach.takes(inParUnit(t, puzzle, stage.length)),
                ]),
              )}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
