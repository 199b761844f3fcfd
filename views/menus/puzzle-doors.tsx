import type { Catalogue } from "../../src/i18n/languages.ts";
import { ALL_PUZZLES, openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Tray } from "../board/tray.tsx";
import { Pause } from "../shared/pause.tsx";
import type { Markup } from "../shared/visit.ts";

const SHOWPIECES = ALL_PUZZLES.map(({ showpiece }) => openBoard(showpiece));

/** A picture of each puzzle, leading to its menu. */
export function PuzzleDoors({ t }: { t: Catalogue }): Markup {
  return (
    <ul class="doors front">
      {SHOWPIECES.map(({ puzzle, board }) => (
        <li>
          <a class="card" href={`/${puzzle.kind}`}>
            <div aria-hidden="true">
              <Tray t={t} puzzle={puzzle} board={board} />
            </div>
            <h2>
              {t.puzzles[puzzle.kind].title}
              <Pause />
            </h2>
            <p>{t.puzzles[puzzle.kind].blurb}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}
