import { type Board, fitsTray, type Piece, sameForm, shifted, type Wanted } from "../../../board/board.ts";
import { floorOf } from "../../../board/cells.ts";
import { DIRECTIONS } from "../../../board/direction.ts";
import { offsetsOf } from "../../../board/forms.ts";
import { suits } from "../../../board/goal.ts";

// Everything about a puzzle that can be worked out before a search.
//
// Pieces that can stand in for one another form a group. A "spot" is one place in the tray for a piece of one group,
// and all the spots are numbered together. A position is a list of spots, one for each "slot". A group's slots are
// side by side, and hold their spots in rising order, so exchanging two pieces of a group gives the same list.
// A position's "key" is that list packed into a few 32-bit words.

/** A set of cells takes this many words, with a bit for each cell of the largest tray. */
export const MASK_WORDS = 5;

export const NOWHERE = -1;

export interface Group {
  /** Indices into the board's pieces. */
  pieces: number[];
  firstSlot: number;
  firstSpot: number;
  spots: number;
}

export interface Space {
  /** The same for every position of one puzzle. */
  name: string;
  groups: Group[];
  slots: number;
  /** How many words a key has, and how many of a mask's words this tray uses. */
  keyWords: number;
  maskWords: number;
  /** By spot: a piece that stands there. */
  pieceOn: Piece[];
  /** By spot * MASK_WORDS: the cells that it covers. */
  masks: Int32Array;
  /** By spot * 4 + direction: the spot one step on, or NOWHERE. */
  next: Int16Array;
  /** By slot: its group's first spot and its first and last slots, and where in a key it is kept. */
  firstSpot: Int32Array;
  firstSlot: Int32Array;
  lastSlot: Int32Array;
  word: Int32Array;
  shift: Int32Array;
  bits: Int32Array;
}

/** The goal tells a piece apart from others of its shape by naming it. */
function groupPieces({ pieces, goal }: Board): number[][] {
  const isNamed = (piece: Piece) => goal.pieces.some(({ name }) => name === piece.name);
  const areAlike = (a: Piece, b: Piece) => a === b || (sameForm(a, b) && !isNamed(a) && !isNamed(b));
  const indices = [...pieces.keys()];
  const groups = indices
    .map((i) => indices.filter((other) => areAlike(pieces[i], pieces[other])))
    .filter((group, i) => group[0] === i);
  // A fixed order lets every position of a puzzle share one space, whatever the order of its pieces.
  const label = ([first]: number[]) => groupLabel(pieces[first], isNamed(pieces[first]));
  return groups.sort((a, b) => (label(a) < label(b) ? -1 : 1));
}

const groupLabel = ({ w, h, cells, name }: Piece, named: boolean): string =>
  JSON.stringify([w, h, cells, named && name]);

export function spaceName(board: Board): string {
  const { width, height, walls, goal, pieces } = board;
  const groups = groupPieces(board).map((group) => [group.length, groupLabel(pieces[group[0]], false)]);
  return JSON.stringify([width, height, walls, groups, goal.pieces]);
}

export function spaceOf(board: Board): Space {
  const floor = floorOf(board);
  const bitOf = new Map(floor.map(({ x, y }, bit) => [y * board.width + x, bit]));
  const pieceOn: Piece[] = [];
  const next: number[] = [];
  let slots = 0;
  const groups = groupPieces(board).map((pieces): Group => {
    const places = floor.map((cell) => ({ ...board.pieces[pieces[0]], ...cell })).filter((at) => fitsTray(board, at));
    const group = { pieces, firstSlot: slots, firstSpot: pieceOn.length, spots: places.length };
    for (const { x, y } of places.flatMap((place) => DIRECTIONS.map((direction) => shifted(place, direction)))) {
      const found = places.findIndex((place) => place.x === x && place.y === y);
      next.push(found < 0 ? NOWHERE : group.firstSpot + found);
    }
    pieceOn.push(...places);
    slots += pieces.length;
    return group;
  });

  const masks = new Int32Array(pieceOn.length * MASK_WORDS);
  pieceOn.forEach((piece, spot) => {
    for (const { x, y } of offsetsOf(piece)) {
      const bit = bitOf.get((piece.y + y) * board.width + piece.x + x) ?? 0;
      masks[spot * MASK_WORDS + (bit >> 5)] |= 1 << (bit & 31);
    }
  });

  const bySlot = groups.flatMap((group) => group.pieces.map(() => group));
  const column = (value: (group: Group) => number) => Int32Array.from(bySlot, value);
  const bits = column(({ spots }) => 32 - Math.clz32(spots - 1));
  return {
    name: spaceName(board),
    groups,
    slots,
    maskWords: Math.ceil(floor.length / 32),
    pieceOn,
    masks,
    next: Int16Array.from(next),
    firstSpot: column((group) => group.firstSpot),
    firstSlot: column((group) => group.firstSlot),
    lastSlot: column((group) => group.firstSlot + group.pieces.length - 1),
    bits,
    ...packFields(bits),
  };
}

/** Puts each slot's bits into the first word that has room for all of them. */
function packFields(bits: Int32Array): Pick<Space, "keyWords" | "word" | "shift"> {
  const used: number[] = [];
  const [word, shift] = [new Int32Array(bits.length), new Int32Array(bits.length)];
  bits.forEach((size, slot) => {
    const roomy = used.findIndex((taken) => taken + size <= 32);
    word[slot] = roomy < 0 ? used.push(0) - 1 : roomy;
    shift[slot] = used[word[slot]];
    used[word[slot]] += size;
  });
  return { keyWords: used.length, word, shift };
}

/** The spot on which each of a board's pieces stands. */
export function spotsOfPieces({ groups, pieceOn }: Space, board: Board): number[] {
  const spots: number[] = [];
  groupPieces(board).forEach((pieces, i) => {
    for (const index of pieces) {
      const { x, y } = board.pieces[index];
      spots[index] = pieceOn.findIndex((at, spot) => spot >= groups[i].firstSpot && at.x === x && at.y === y);
    }
  });
  return spots;
}

export function keyOf(space: Space, board: Board): Int32Array {
  return keyOfSpots(space, spotsOfPieces(space, board));
}

/** The spots may be in any order. */
export function keyOfSpots(space: Space, spots: readonly number[]): Int32Array {
  const key = new Int32Array(space.keyWords);
  spots
    .toSorted((a, b) => a - b)
    .forEach((spot, slot) => {
      key[space.word[slot]] |= (spot - space.firstSpot[slot]) << space.shift[slot];
    });
  return key;
}

/** The spot in one slot of the key that begins at `keys[at]`. */
export function spotIn({ firstSpot, word, shift, bits }: Space, keys: Int32Array, at: number, slot: number): number {
  return firstSpot[slot] + ((keys[at + word[slot]] >>> shift[slot]) & ((1 << bits[slot]) - 1));
}

/** The spots on which a piece would fill one place of a goal. */
export function spotsFor({ pieceOn }: Space, wanted: Wanted): number[] {
  return pieceOn.flatMap((piece, spot) =>
    piece.x === wanted.x && piece.y === wanted.y && suits(piece, wanted) ? spot : [],
  );
}

/** Marks each spot that fills a place of a goal. Places never overlap, so a position meets it if it has one for each. */
export function goalSpots(space: Space, places: readonly Wanted[]): Uint8Array {
  const marks = new Uint8Array(space.pieceOn.length);
  for (const spot of places.flatMap((wanted) => spotsFor(space, wanted))) marks[spot] = 1;
  return marks;
}

/** How many of a position's pieces stand on marked spots. */
export function countOn(space: Space, marks: Uint8Array, keys: Int32Array, at: number): number {
  let count = 0;
  for (let slot = 0; slot < space.slots; slot++) count += marks[spotIn(space, keys, at, slot)];
  return count;
}
