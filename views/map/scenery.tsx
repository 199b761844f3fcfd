import type { Cell } from "../../src/board/board.ts";
import { distanceToRoad, type HallMap } from "../../src/puzzles/map.ts";
import { seeded } from "../../src/puzzles/random.ts";
import type { Markup } from "../shared/visit.ts";
import { emsOf, type Sheet } from "./sheet.ts";

const TITLE_BAND = 108;
const FRAME = 14;
const RIVER_BENDS = 14;
const TRIES = 900;

/** Each is drawn about its middle, and needs this much room all round. The largest are placed first. */
const FEATURES = [
  { id: "range", room: 46 },
  { id: "hill", room: 27 },
  { id: "pines", room: 17 },
] as const;

/** The paper, its border and its title, with hills and woods wherever there is room. */
export function Scenery({ map, sheet, title }: { map: HallMap; sheet: Sheet; title: string }): Markup {
  const { width, height } = sheet;
  const bend = Math.round((10 * (width - 2 * FRAME)) / RIVER_BENDS) / 10;
  const letters = emsOf(title);
  const size = Math.round(Math.min(34, (width - 250) / letters));
  const half = Math.round((letters * size) / 2) + 24;
  return (
    <>
      <defs>
        <radialGradient id="aged" r=".75">
          <stop offset=".55" stop-color="#f4e7c3" />
          <stop offset="1" stop-color="#dcc28a" />
        </radialGradient>
        <g id="hill">
          <path class="rock" d="M-26 14Q-16 6-11-6T-2-15Q3-14 7-4T14-2Q18 8 26 14" />
          <path class="hatch" d="M-2-14q-3 9 1 15M-9-3q-4 7-3 12M9 0q-1 6 3 11M3 6l1 6" />
        </g>
        <g id="range">
          <use href="#hill" transform="translate(2 -12) scale(1.15 1.5)" />
          <use href="#hill" transform="translate(-21 10) scale(-.95 1)" />
          <use href="#hill" transform="translate(21 14) scale(.9)" />
        </g>
        <g id="pines">
          <path class="pine" d="M-7-14l6 10h-3l5 9h-7v7h-2v-7h-7l5-9h-3zM8-7l5 8h-2l4 7h-6v5h-2v-5h-6l4-7h-2z" />
        </g>
      </defs>
      <rect width={width} height={height} fill="url(#aged)" />
      <path class="river" d={`M${FRAME} 84q${bend / 2}-14 ${bend} 0${`t${bend} 0`.repeat(RIVER_BENDS - 1)}`} />
      <rect class="border" x="5" y="5" width={width - 10} height={height - 10} stroke-width="10" />
      <rect class="border" x={FRAME + 2} y={FRAME + 2} width={width - 2 * FRAME - 4} height={height - 2 * FRAME - 4} />
      {scatter(map, sheet).map(({ id, x, y }) => (
        <use href={`#${id}`} x={x} y={y} />
      ))}
      <g transform={`translate(${width / 2} 56)`}>
        <path class="scroll" d={`M${-half} -27h${2 * half}l-10 27 10 27h${-2 * half}l10-27z`} />
        <text class="title" dy=".35em" font-size={size} textLength={2 * half - 48} lengthAdjust="spacingAndGlyphs">
          {title}
        </text>
      </g>
      <g transform={`translate(${width - 60} 56)`}>
        <circle class="scroll" r="19" />
        <path class="needle" d="M0-30 5-5 30 0 5 5 0 30-5 5-30 0-5-5z" />
      </g>
      <g transform="translate(60 56) rotate(-6)">
        <rect class="seal" x="-22" y="-22" width="44" height="44" rx="5" />
        <path class="sealed" d="M-7-14H7V0H-7zM-14-14v14M14-14v14M-7 7H7M-14 7v7M14 7v7" />
      </g>
    </>
  );
}

function scatter({ passages }: HallMap, { width, height, halls }: Sheet): (Cell & { id: string })[] {
  const random = seeded(halls.length);
  const placed: (Cell & { id: string; r: number })[] = [];
  for (const { id, room } of FEATURES) {
    const most = placed.length + Math.round((width * height) / 65_000);
    for (let tries = 0; tries < TRIES && placed.length < most; tries++) {
      const edge = FRAME + 6 + room;
      const at = {
        x: Math.round(edge + random() * (width - 2 * edge)),
        y: Math.round(TITLE_BAND + room + random() * (height - TITLE_BAND - room - edge)),
      };
      const isClear = (others: readonly (Cell & { r: number })[], gap: number) =>
        others.every(({ x, y, r }) => Math.hypot(x - at.x, y - at.y) > r + room + gap);
      const isOffRoad = () => passages.every(({ ends: [a, b] }) => distanceToRoad(at, halls[a], halls[b]) > room + 20);
      if (isClear(halls, 20) && isClear(placed, 0) && isOffRoad()) placed.push({ ...at, id, r: room });
    }
  }
  return placed.sort((a, b) => a.y - b.y);
}
