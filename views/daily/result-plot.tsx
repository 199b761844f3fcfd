import type { Catalogue } from "../../src/i18n/languages.ts";
import { type DailyResult, histogram } from "../../src/learning/daily-results.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { inParUnit } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";

const BARS = 10;
const [WIDTH, HEIGHT] = [280, 92];
const [BASE, TALLEST] = [72, 52];
const PITCH = WIDTH / BARS;

/** Everyone's effort, with helped wins paler. Styled by attributes, so that the play page needs no CSS for it. */
export function ResultPlot({ t, puzzle, result }: { t: Catalogue; puzzle: Puzzle; result: DailyResult }): Markup {
  const bars = histogram(result, BARS);
  const most = Math.max(...bars.map(({ unaided, helped }) => unaided + helped));
  const heightOf = (players: number) => Math.ceil((players * TALLEST) / most);
  const [least, highest] = [bars[0].from, bars[BARS - 1].from].map((effort) => inParUnit(t, puzzle, effort));
  return (
    <svg
      class="results"
      role="img"
      aria-label={t.daily.plot(least)}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      width="100%"
      height={HEIGHT}
      fill="currentColor"
      font-size="13"
    >
      {bars.map(({ unaided, helped, mine }, i) => {
        const [solid, whole] = [heightOf(unaided), heightOf(unaided + helped)];
        const column = { x: i * PITCH + 2, width: PITCH - 4, fill: mine ? "#c63d28" : "#a87a3e" };
        return (
          <>
            {helped > 0 && <rect {...column} y={BASE - whole} height={whole - solid} opacity="0.45" />}
            {unaided > 0 && <rect {...column} y={BASE - solid} height={solid} />}
            {mine && (
              <text x={(i + 0.5) * PITCH} y={BASE - whole - 5} text-anchor="middle" font-weight="bold">
                {t.daily.you}
              </text>
            )}
          </>
        );
      })}
      <rect y={BASE} width={WIDTH} height="1" />
      <text y={HEIGHT - 4}>{least}</text>
      <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">
        {t.daily.orMore(highest)}
      </text>
    </svg>
  );
}
