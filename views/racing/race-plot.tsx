import { playsAs } from "../../src/classroom/class.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { clockText, exactClockText } from "../../src/play/clock.ts";
import type { Headway } from "../../src/puzzles/puzzle.ts";
import type { Standing } from "../../src/racing/standings.ts";
import type { Markup } from "../shared/visit.ts";
import { racerWords } from "./words.ts";

interface PlotProps {
  t: Catalogue;
  start: Headway;
  standings: Standing[];
  player: string;
}

const [WIDTH, HEIGHT] = [420, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [12, 408, 12, 178];
const PLOTTED_LEADERS = 4;

/** A line for each of the leaders and for the visitor, told apart by their dashes as well as their colours. */
export function RacePlot({ t, start, standings, player }: PlotProps): Markup | null {
  const lines = standings.flatMap(({ racer, rank, run }, i) => {
    if (!run || rank === undefined || (i >= PLOTTED_LEADERS && !playsAs(racer, player))) return [];
    // One action can pass several amounts of progress at once. Only the greatest of them is plotted.
    const reached = run.reached();
    const steps = reached
      .map((ms, done) => ({ ms, done }))
      .filter(({ ms, done }) => done > start.done && reached[done + 1] !== ms);
    return [{ name: racerWords(t, racer), steps, run }];
  });
  if (lines.length === 0) return null;
  const longest = Math.max(1000, ...lines.map(({ run }) => run.elapsedMs));
  const x = (ms: number) => +(LEFT + ((RIGHT - LEFT) * ms) / longest).toFixed(1);
  const y = (done: number) => +(BOTTOM - ((BOTTOM - TOP) * done) / start.most).toFixed(1);
  return (
    <section class="race-plot">
      <h2>{t.race.plot}</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="axes" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        <text x={LEFT + 6} y={TOP + 8}>
          {t.race.tilesHome(start.most, start.most)}
        </text>
        <text x={RIGHT} y={BOTTOM + 17} text-anchor="end">
          {clockText(longest)}
        </text>
        {lines.map(({ steps, run }, i) => (
          <path
            class={`line${i}`}
            d={`M${x(0)} ${y(start.done)}${steps.map(({ ms, done }) => `H${x(ms)}V${y(done)}`).join("")}H${x(run.elapsedMs)}`}
          />
        ))}
      </svg>
      <p class="legend" aria-hidden="true">
        {lines.map(({ name }, i) => (
          <span>
            <svg viewBox="0 0 40 10" aria-hidden="true">
              <path class={`line${i}`} d="M0 5h40" />
            </svg>{" "}
            <bdi>{name}</bdi>{" "}
          </span>
        ))}
      </p>
      <details>
        <summary>{t.race.asText}</summary>
        <p class="note">{t.race.plotLegend}</p>
        {lines.map(({ name, steps }) => (
          <p>
            {t.race.story(
              name,
              steps.map(({ ms, done }) => t.race.reachedAt(t.race.tilesHome(done, start.most), exactClockText(ms))),
            )}
          </p>
        ))}
      </details>
    </section>
  );
}
