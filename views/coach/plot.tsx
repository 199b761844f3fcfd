import type { Markup } from "../shared/visit.ts";
import { stepLink } from "./step-link.ts";

interface PlotProps {
  legend: string;
  /** Each move's length, in par's unit. */
  lengths: number[];
  distances: number[];
  /** The costly moves to mark, by index. */
  marked: number[];
  at: number;
  link(at: number): string;
}

const [WIDTH, HEIGHT] = [420, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 406, 12, 178];
const MOST_POINTS = 400;

/** Distance to the goal after each move, against perfect play. The page gives the same facts as text. */
export function Plot({ legend, lengths, distances, marked, at, link }: PlotProps): Markup {
  const spent = [0];
  for (const length of lengths) spent.push(spent[spent.length - 1] + length);
  const widest = Math.max(spent[spent.length - 1], distances[0], 1);
  const highest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const x = (value: number) => +(LEFT + ((RIGHT - LEFT) * value) / widest).toFixed(1);
  const y = (value: number) => +(BOTTOM - ((BOTTOM - TOP) * value) / highest).toFixed(1);
  const stride = Math.ceil(distances.length / MOST_POINTS);
  const points = distances.flatMap((distance, i) =>
    i % stride === 0 || i === lengths.length || marked.includes(i - 1) ? [`${x(spent[i])},${y(distance)}`] : [],
  );
  return (
    <figure class="plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="axes" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        <g text-anchor="end">
          <text x={LEFT - 6} y={TOP + 8}>
            {highest}
          </text>
          <text x={LEFT - 6} y={BOTTOM + 12}>
            0
          </text>
          <text x={RIGHT} y={BOTTOM + 17}>
            {widest}
          </text>
        </g>
        <path class="axes now" d={`M${x(spent[at])} ${TOP}V${BOTTOM}`} />
        <path class="perfect" d={`M${x(0)} ${y(distances[0])}L${x(distances[0])} ${y(0)}`} />
        <polyline points={points.join(" ")} />
        {marked.map((i) => (
          <a class="step" {...stepLink(link(i))} tabindex={-1}>
            <circle cx={x(spent[i + 1])} cy={y(distances[i + 1])} r={i === at ? 6.5 : 4} />
          </a>
        ))}
      </svg>
      <figcaption class="note">{legend}</figcaption>
    </figure>
  );
}
