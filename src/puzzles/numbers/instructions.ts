import type { Size } from "../../board/board.ts";

// The method that the lessons teach, one instruction for each of their sentences. Each row goes in tile by tile, with
// its last two as a pair. The last two rows go in as a pair for each column, and then three tiles are left.
//
// Cells are numbered in reading order from 0, so the home of tile n is cell n - 1. Tile 0 is the gap.

type Line = "row" | "column";

export type Technique = "gap" | "walk" | `${Line}-${"wait" | "trap" | "back" | "join" | "home"}` | "last-three";

export type Place = readonly [tile: number, cell: number];

export interface Instruction {
  technique: Technique;
  /** Where it brings tiles. The first is the one that is walked. */
  brings: Place[];
  /** A tile that must stay where it is meanwhile, as finished tiles must. */
  keeps?: Place;
  /** It is due when any one of these pictures is on the board. */
  when: Place[][];
}

/** Tiles that go home together. */
export interface Group {
  tiles: number[];
  /** The first that is due is the one to follow. The last is always due: it is how work on the group begins. */
  instructions: Instruction[];
}

const ALWAYS: Place[][] = [[]];

export function home(tile: number): Place {
  return [tile, tile - 1];
}

export function shows(tiles: readonly number[], places: readonly Place[]): boolean {
  return places.every(([tile, cell]) => tiles[cell] === tile);
}

/** All that is true once an instruction has been followed. */
export function outcome({ brings, keeps }: Instruction): Place[] {
  return keeps ? [...brings, keeps] : brings;
}

/** The groups of a board, in the order in which they go home. */
export function methodGroups({ width, height }: Size): Group[] {
  const tile = (x: number, y: number) => y * width + x + 1;
  const groups: Group[] = [];
  for (let y = 0; y < height - 2; y++) {
    for (let x = 0; x < width - 2; x++) groups.push(straightHome("walk", [tile(x, y)]));
    groups.push(pair("row", tile(width - 2, y), tile(width - 1, y), width));
  }
  for (let x = 0; x < width - 2; x++) groups.push(pair("column", tile(x, height - 2), tile(x, height - 1), 1));
  const first = tile(width - 2, height - 2);
  return [...groups, straightHome("last-three", [first, first + 1, first + width])];
}

function straightHome(technique: Technique, tiles: number[]): Group {
  return { tiles, instructions: [{ technique, brings: tiles.map(home), when: ALWAYS }] };
}

/**
 * The small and the big tile of a pair, such as 3 and 4 in a row, or 9 and 13 in a column. Adding `out` to a cell
 * leads away from their homes: down from a row, and right from a column. The pictures are of the row 1 2 3 4.
 */
function pair(line: Line, small: number, big: number, out: number): Group {
  const end = big - 1;
  const waiting: Place = [big, small - 1];
  const joined: Place = [small, small - 1 + out];
  const halfOut: Place = [small, end + out];
  const freed: Place = [small, end + 2 * out];
  const gapAtEnd: Place = [0, end];
  return {
    tiles: [small, big],
    instructions: [
      // 1 2 3 _   By luck, one slide finishes the pair.
      // . . . 4
      { technique: "walk", brings: [home(big)], keeps: home(small), when: [[home(small), gapAtEnd, [big, end + out]]] },
      // 1 2 _ 4   4 has slid home already, so only 3's slide is left.
      // . . 3 .
      { technique: "walk", brings: [home(small)], keeps: home(big), when: [[home(big), joined, [0, small - 1]]] },
      // 1 2 4 .
      // . . 3 .
      { technique: `${line}-home`, brings: [home(small), home(big)], when: [[waiting, joined]] },
      // 1 2 4 3   1 2 4 _   1 2 . 4
      // . . . .   . . . 3   . . . 3
      {
        technique: `${line}-trap`,
        brings: [freed, home(big)],
        when: [
          [waiting, [small, end]],
          [waiting, halfOut, gapAtEnd],
          [home(big), halfOut],
        ],
      },
      { technique: `${line}-join`, brings: [joined], keeps: waiting, when: [[waiting]] },
      // The small tile is kept out, or it could fall into the trap again.
      { technique: `${line}-back`, brings: [waiting], keeps: freed, when: [[freed, home(big)]] },
      { technique: `${line}-wait`, brings: [waiting], when: ALWAYS },
    ],
  };
}
