import type { Cell, Size } from "../../src/board/board.ts";
import type { HallMap } from "../../src/puzzles/map.ts";

// Where things go on the sheet, in the drawing's own units.

const PITCH = 156;
const MARGIN = { side: 94, top: 182, bottom: 112 };
const LEAST_WIDTH = 520;
const RADIUS = { least: 43, most: 62 };
/** Halls stand a little off their sites, so that the map does not look ruled. */
const WOBBLE = 6;
/** How far a road bends, for its length. */
const BEND = 0.09;

export interface Circle extends Cell {
  r: number;
}

export interface Sheet extends Size {
  halls: Circle[];
}

export function sheetOf(map: HallMap): Sheet {
  const width = Math.max(LEAST_WIDTH, Math.round(map.width * PITCH) + 2 * MARGIN.side);
  const left = (width - map.width * PITCH) / 2;
  const largest = Math.max(...map.halls.map(({ positions }, hall) => (hall === map.exit ? 0 : positions)));
  const halls = map.halls.map(({ x, y, positions }, hall) => ({
    x: Math.round(left + x * PITCH + WOBBLE * Math.sin(hall * 5)),
    y: Math.round(MARGIN.top + y * PITCH + WOBBLE * Math.cos(hall * 7)),
    r: Math.round(
      RADIUS.least + (RADIUS.most - RADIUS.least) * (hall === map.exit ? 0.3 : Math.sqrt(positions / largest)),
    ),
  }));
  return { width, height: Math.round(map.height * PITCH) + MARGIN.top + MARGIN.bottom, halls };
}

/** The road between two halls, `aside` from its middle line. It is the same whichever end is given first. */
export function roadBetween(
  { halls }: Sheet,
  ends: readonly number[],
  aside = 0,
): { d: string; middle: Cell; angle: number } {
  const [a, b] = [halls[Math.min(...ends)], halls[Math.max(...ends)]];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy);
  const bend = ((ends[0] + ends[1]) % 2 ? 1 : -1) * Math.min(BEND * length, 16);
  const point = (along: number, out: number) => ({
    x: Math.round(a.x + dx * along - (dy / length) * (out + aside)),
    y: Math.round(a.y + dy * along + (dx / length) * (out + aside)),
  });
  const [from, via, to] = [point(0, 0), point(0.5, 2 * bend), point(1, 0)];
  // The middle of the stretch that neither hall covers.
  const open = 0.5 + (a.r - b.r) / (2 * length);
  const middle = point(open, 4 * open * (1 - open) * bend);
  const angle = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
  return { d: `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`, middle, angle };
}

/** Each passage that some halls in a row go through, once. */
export function legsOf(through: readonly number[]): [number, number][] {
  const legs = through
    .slice(1)
    .map((hall, i): [number, number] => [Math.min(hall, through[i]), Math.max(hall, through[i])]);
  return [...new Map(legs.map((leg) => [leg.join(), leg])).values()];
}

/** About how wide a text is. The server cannot know the font, so the text is then stretched to just this. */
export function emsOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (/\p{sc=Han}/u.test(letter) ? 1 : 0.56), 0);
}
