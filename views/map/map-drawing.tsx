import { type Board, withPlaces } from "../../src/board/board.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { movesIn } from "../../src/play/journey.ts";
import type { HallMap, Road } from "../../src/puzzles/map.ts";
import { Miniature, miniatureSize } from "../board/thumbnail.tsx";
import type { Markup } from "../shared/visit.ts";
import { Scenery } from "./scenery.tsx";
import { emsOf, legsOf, roadBetween, sheetOf } from "./sheet.ts";

// The drawing is only a picture. Its facts and its links are all in the text beside it too.

const BANNER = { small: 15, large: 20 };

interface DrawingProps {
  t: Catalogue;
  title: string;
  start: Board;
  map: HallMap;
  played?: Road;
  /** The player's own shortest way, where that is not the rest of the shortest road. */
  onward?: Road;
  chosen?: number;
  addressOf?(hall: number): string;
}

export function MapDrawing({ t, title, start, map, played, onward, chosen, addressOf }: DrawingProps): Markup {
  const sheet = sheetOf(map);
  const roads = (legs: readonly (readonly number[])[], aside = 0) =>
    legs.map((ends) => roadBetween(sheet, ends, aside).d).join("");
  const toDeadEnd = map.passages.filter(({ ends }) => ends.some((hall) => map.halls[hall].deadEnd));
  const others = roads(map.passages.filter((passage) => !toDeadEnd.includes(passage)).map(({ ends }) => ends));
  const shortest = roads(legsOf(map.shortest?.through ?? []));
  const spent = movesIn(map, played);
  return (
    <svg class="chart" viewBox={`0 0 ${sheet.width} ${sheet.height}`} aria-hidden="true">
      <Scenery map={map} sheet={sheet} title={title} />
      <path class="lane" d={roads(toDeadEnd.map(({ ends }) => ends))} />
      <path class="verge" d={others} />
      <path class="road" d={others} />
      <path class="shortest" d={shortest} />
      {onward && <path class="onward" d={roads(legsOf(onward.through), -12)} />}
      {played && <path class="played" d={roads(legsOf(played.through), 13)} />}
      {map.halls.map(({ places, deadEnd }, hall) => {
        const circle = sheet.halls[hall];
        const isOnRoad = map.shortest?.through.includes(hall);
        const kind = hall === map.exit ? "exit" : deadEnd ? "dead" : isOnRoad ? "main" : "plain";
        const banner = bannerOf(t, map, hall);
        const drawn = (
          <g class={`hall ${kind}${hall === chosen ? " chosen" : ""}`} transform={`translate(${circle.x} ${circle.y})`}>
            {hall === map.exit ? <Gatehouse r={circle.r} /> : <Walls r={circle.r} />}
            <SmallBoard board={withPlaces(start, places)} r={circle.r} />
            {hall !== map.exit && <HallNumber r={circle.r} number={hall + 1} />}
            {spent[hall] > 0 && (
              <g class="spent" transform={`translate(${Math.round(circle.r * 0.4 + 30)} 0)`}>
                <Banner text={t.map.spent(spent[hall])} y={Math.round(-0.75 * circle.r)} size={BANNER.small} />
              </g>
            )}
            {banner && <Banner text={banner} y={circle.r + 2} size={deadEnd ? BANNER.small : BANNER.large} />}
          </g>
        );
        return addressOf ? (
          <a href={addressOf(hall)} tabindex={-1}>
            {drawn}
          </a>
        ) : (
          drawn
        );
      })}
      {map.passages
        .filter(({ unavoidable }) => unavoidable)
        .map(({ ends }) => {
          const { middle, angle } = roadBetween(sheet, ends);
          return <path class="must" d={DOOR} transform={`translate(${middle.x} ${middle.y}) rotate(${angle})`} />;
        })}
    </svg>
  );
}

function bannerOf(t: Catalogue, { halls, exit }: HallMap, hall: number): string {
  if (hall === 0) return t.map.start;
  if (hall === exit) return t.board.gate;
  return halls[hall].deadEnd ? t.map.deadEnd : "";
}

/** Two posts with a bar between them, across a road that runs from left to right. */
const DOOR = "M-7-23h14v11h-4v24h4v11h-14v-11h4v-24h-4z";

function Walls({ r }: { r: number }): Markup {
  return (
    <>
      <circle class="battlements" r={r} pathLength={2 * Math.round(r / 2.6)} />
      <circle class="yard" r={r - 3} />
    </>
  );
}

function Gatehouse({ r }: { r: number }): Markup {
  return (
    <g transform={`scale(${r / 50})`}>
      <path class="yard" d="M-47-34h94v82h-94z" />
      <path class="roof" d="M-34-60h68q8 16 30 12q-5 16-20 16h-88q-15 0-20-16q22 4 30-12z" />
      <path class="ridge" d="M-40-66l6 5h68l6-5M-22-57l-5 22M-8-57l-2 22M8-57l2 22M22-57l5 22" />
    </g>
  );
}

function SmallBoard({ board, r }: { board: Board; r: number }): Markup {
  const { width, height } = miniatureSize(board);
  const scale = (2 * r - 9) / Math.hypot(width, height);
  return (
    <g class="thumbnail" transform={`scale(${scale.toFixed(2)}) translate(${-width / 2} ${-height / 2})`}>
      <Miniature board={board} />
    </g>
  );
}

function HallNumber({ r, number }: { r: number; number: number }): Markup {
  return (
    <g class="number" transform={`translate(${Math.round(-r * 0.82)} ${Math.round(-r * 0.68)})`}>
      <circle r="16" />
      <text dy=".35em">{number}</text>
    </g>
  );
}

function Banner({ text, y, size }: { text: string; y: number; size: number }): Markup {
  const length = Math.round(emsOf(text) * size);
  const half = (length + size) / 2;
  return (
    <g class="banner" transform={`translate(0 ${y})`}>
      <rect x={-half} y={-0.7 * size} width={2 * half} height={1.4 * size} rx="3" />
      <text dy=".35em" font-size={size} textLength={length} lengthAdjust="spacingAndGlyphs">
        {text}
      </text>
    </g>
  );
}

/**
 * A second drawing that lies over the first, so that a replay can move the pin without sending the map again.
 * The pin takes the place of the hall's own banner.
 */
export function Pin({ t, map, hall }: { t: Catalogue; map: HallMap; hall: number }): Markup {
  const sheet = sheetOf(map);
  const { x, y, r } = sheet.halls[hall];
  return (
    <svg class="chart pin" viewBox={`0 0 ${sheet.width} ${sheet.height}`} aria-hidden="true">
      <g transform={`translate(${x} ${y})`}>
        <path d={`M0 ${r - 24}l-12 14h24z`} />
        <Banner text={t.map.here} y={r + 2} size={BANNER.large} />
      </g>
    </svg>
  );
}

export function Legend({ t, map, played, onward }: Pick<DrawingProps, "t" | "map" | "played" | "onward">): Markup {
  const { legend } = t.map;
  const line = "M4 25H76";
  const entries = [
    map.shortest && ["shortest", line, legend.shortest],
    played && ["played", line, legend.played],
    onward && ["onward", line, legend.onward],
    map.halls.some(({ deadEnd }) => deadEnd) && ["lane", line, legend.lane],
    map.passages.some(({ unavoidable }) => unavoidable) && ["must", `m40 25${DOOR.replace("M", "m")}`, legend.must],
  ].filter((entry) => Array.isArray(entry));
  return (
    <ul class="legend" aria-hidden="true">
      {entries.map(([kind, d, meaning]) => (
        <li>
          <svg class="chart" viewBox="0 0 80 50" aria-hidden="true">
            <path class={kind} d={d} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
