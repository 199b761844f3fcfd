import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import type { Part } from "../../src/puzzles/solver.ts";
import { inParUnit } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";
import { stepLink } from "./step-link.ts";

interface PartsProps {
  t: Catalogue;
  puzzle: Puzzle;
  parts: Part[];
  link(at: number): string;
}

/** Each part of a game beside what the method takes, linked to where it began. */
export function ReviewParts({ t, puzzle, parts, link }: PartsProps): Markup {
  const words = ({ row, played, wouldDo, finished }: Part) => {
    const [name, amount] = [t.practice.part(row), inParUnit(t, puzzle, played)];
    if (!finished) return t.practice.unfinished(name, amount, wouldDo);
    return played > wouldDo ? t.practice.longer(name, amount, wouldDo) : t.practice.asGood(name, amount);
  };
  return (
    <>
      <h2>{t.practice.byStage}</h2>
      <ul id="parts">
        {parts.map((part) => (
          <li>
            <a class="step" {...stepLink(link(part.at))}>
              {words(part)}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
