import { sizeName } from "../../../board/cells.ts";
import type { TableCache } from "../../table-cache.ts";
import { flipCell, flipTiles, type Grid } from "./grid.ts";
import { PatternSpace } from "./pattern-space.ts";
import { PatternTable } from "./pattern-table.ts";

/** Raise this whenever the groups or the layout of a table change, so that no cache gives back the old bytes. */
const VERSION = 2;

/** The sizes that have tables, upright. A group's order and mask must fit in 32 bits together. */
// biome-ignore format: a size a line
const GROUPS: Partial<Record<string, number[][]>> = {
  "2x5": [[1, 2, 3, 4, 5, 6], [7, 8, 9]],
  "2x6": [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11]],
  "2x7": [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13]],
  "2x8": [[1, 2, 3, 4], [5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15]],
  "3x4": [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11]],
  "3x5": [[1, 2, 3], [4, 5, 6, 7, 8, 9], [10, 11, 12, 13, 14]],
  "4x4": [[1, 5, 6, 9, 10, 13], [7, 8, 11, 12, 14, 15], [2, 3, 4]],
  "5x5": [[1, 2, 3, 6, 7], [4, 5, 8, 9, 10], [11, 12, 16, 17, 21], [13, 18, 22, 23], [14, 15, 19, 20, 24]],
};

/**
 * A size's tables, seen in two views: the board itself and, if it is square, its mirror image about the diagonal.
 * Each pair of a view and a table has a *slot*; the mirror's slots come second.
 */
export interface Patterns {
  readonly mirrored: boolean;
  /** By slot. */
  readonly tables: readonly PatternTable[];
  /** All the tables' bits, end to end. */
  readonly bits: Int32Array;
  /** By tile. */
  readonly slotOf: Uint8Array;
  readonly mirrorSlotOf: Uint8Array;
  readonly mirrorCell: Uint8Array;
  /** Each slot's placing and cost on this board. */
  read(tiles: Uint8Array): { placing: number; cost: number }[];
}

export function loadPatterns(grid: Grid, cache: TableCache): Patterns | undefined {
  const groups = GROUPS[sizeName(grid)];
  if (!groups) return undefined;
  const byCount: PatternSpace[] = [];
  const spaces = groups.map(({ length }) => {
    byCount[length] ??= new PatternSpace(grid, length);
    return byCount[length];
  });
  const lengths = spaces.map(({ masks, rowWords }) => masks.length * rowWords);
  const start = (table: number): number => lengths.slice(0, table).reduce((sum, length) => sum + length, 0);
  const tablesIn = (bits: Int32Array): PatternTable[] =>
    groups.map((group, i) => new PatternTable(grid, spaces[i], group, bits.subarray(start(i), start(i + 1))));
  const bytes = cache(`numbers-${sizeName(grid)}-patterns-v${VERSION}`, () => {
    const built = new Int32Array(start(groups.length));
    const scratch = new Int32Array(3 * Math.max(...lengths));
    for (const table of tablesIn(built)) table.build(scratch);
    return new Uint8Array(built.buffer);
  });
  const bits = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const own = tablesIn(bits);
  const mirrored = grid.width === grid.height;
  const tables = mirrored ? [...own, ...own] : own;
  const list = (entry: (index: number) => number): Uint8Array =>
    Uint8Array.from({ length: grid.cells }, (_, index) => entry(index));
  const slotOf = list((tile) => groups.findIndex((group) => group.includes(tile)));
  return {
    mirrored,
    tables,
    bits,
    slotOf,
    mirrorSlotOf: list((tile) => tile && own.length + slotOf[flipCell(grid, tile - 1) + 1]),
    mirrorCell: list((cell) => flipCell(grid, cell)),
    read(tiles) {
      const mirror = flipTiles(grid, tiles);
      return tables.map((table, slot) => {
        const view = slot < own.length ? tiles : mirror;
        return { placing: table.space.placingOf(table.group, view), cost: table.cost(view) };
      });
    },
  };
}
