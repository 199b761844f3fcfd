import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import { type Solve, WORST } from "../../src/play/solves.ts";
import type { Markup } from "../shared/visit.ts";

const [WIDTH, HEIGHT] = [420, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [62, 410, 28, 140];
/** Crosses stand above the slowest time, and dots keep clear of the axes. */
const [CROSSES, MARGIN] = [10, 8];

/** Times in the order played, with the average of 5. The table below it has the same facts. */
export function SolvesPlot({ t, solves }: { t: Catalogue; solves: Solve[] }): Markup | null {
  const counts = (ms: number | undefined): ms is number => ms !== undefined && ms !== WORST;
  const times = solves.flatMap(({ ms, averages }) => [ms, averages[5]]).filter(counts);
  if (solves.length < 2 || times.length === 0) return null;
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const [first, last] = [solves[0].number, solves[solves.length - 1].number];
  const x = (i: number) => +(LEFT + MARGIN + ((RIGHT - LEFT - MARGIN) * i) / (solves.length - 1)).toFixed(1);
  const y = (ms: number) => +(BOTTOM - ((BOTTOM - TOP) * (ms - least)) / (most - least || 1)).toFixed(1);
  // The line breaks where an average has no result.
  const line = solves.map(({ averages }, i) =>
    counts(averages[5]) ? `${counts(solves[i - 1]?.averages[5]) ? "L" : "M"}${x(i)} ${y(averages[5])}` : "",
  );
  return (
    <figure class="solves-plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="axes" d={`M${LEFT} 0V${BOTTOM + MARGIN}H${WIDTH}`} />
        <g text-anchor="end">
          {[...new Set([least, most])].map((ms) => (
            <text x={LEFT - 5} y={y(ms) + 4}>
              {exactClockText(ms)}
            </text>
          ))}
          <text x={RIGHT + 4} y={HEIGHT - 5}>
            {last}
          </text>
        </g>
        <text x={LEFT + 4} y={HEIGHT - 5}>
          {first}
        </text>
        <path d={line.join("")} />
        {solves.map(({ ms }, i) =>
          counts(ms) ? <circle cx={x(i)} cy={y(ms)} r="3" /> : <path d={`M${x(i) - 3} ${CROSSES - 3}l6 6m0-6l-6 6`} />,
        )}
      </svg>
      <figcaption class="note">{t.speed.plot(first, last)}</figcaption>
    </figure>
  );
}
