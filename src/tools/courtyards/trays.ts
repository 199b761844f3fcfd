import { type Board, fitsTray, includes, overlap, type Piece } from "../../board/board.ts";
import { allCells } from "../../board/cells.ts";
import { areaOf, joinedToFirst, mirrorsOf, placedOn } from "../../board/forms.ts";
import { LETTERS, letteredName } from "../../board/letters.ts";
import { letteredBoard } from "../../puzzles/klotski/blocks/text.ts";
import { type Random, shuffle } from "../../puzzles/random.ts";
import type { Theme } from "./themes.ts";

const MOST_PIECES = 11;
const MOST_FAILURES = 30;

/** A random tray full of a theme's pieces, with no goal yet. The goal's pieces come first. Undefined if it went badly. */
export function randomBoard(theme: Theme, heroes: number, random: Random): Board | undefined {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const between = ([least, most]: [number, number]) => least + Math.floor(random() * (most - least + 1));
  const [width, height] = pick(theme.sizes);
  const cells = allCells({ width, height });
  const twin = pick(mirrorsOf({ width, height }));
  const seeds = shuffle([...cells], random).slice(0, between(theme.walls));
  const walls = cells.filter((cell) => includes(seeds, cell) || includes(seeds, twin(cell)));
  const floor = cells.filter((cell) => !includes(walls, cell));
  const fillsTray = new Set(floor.map(({ x }) => x)).size === width && new Set(floor.map(({ y }) => y)).size === height;
  if (!fillsTray || joinedToFirst(floor).length < floor.length) return undefined;

  const tray = letteredBoard({ width, height, walls, pieces: [], wanted: [] });
  const pieces: Piece[] = [];
  let room = floor.length - between(theme.gaps);
  function add(picture: string): boolean {
    const form = placedOn(
      picture.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? { x, y } : []))),
    );
    const place = shuffle([...floor], random)
      .map((cell) => ({ ...form, ...cell }))
      .find((at) => fitsTray(tray, at) && !pieces.some((piece) => overlap(piece, at)));
    if (!place || areaOf(form) > room) return false;
    pieces.push({ ...place, name: letteredName(LETTERS[pieces.length], form) });
    room -= areaOf(form);
    return true;
  }

  const required = [
    ...Array<string>(heroes).fill(pick(theme.heroes)),
    ...(theme.featured.length ? [pick(theme.featured)] : []),
  ];
  if (!required.every(add)) return undefined;
  for (let failures = 0; room > 0 && failures < MOST_FAILURES; ) if (!add(pick(theme.others))) failures++;
  return room === 0 && pieces.length <= MOST_PIECES ? { ...tray, pieces } : undefined;
}
