import type { Board, Step } from "../../board/board.ts";
import { hasRun, isCaoCao, isGeneral, isLying, isSoldier, type Move, movesOf, touches } from "./seen-moves.ts";
import { countCells } from "./solver/masks.ts";

// The manoeuvres that the course teaches and the coach names. Each is defined by what a child can see happen in a
// stretch of moves. `npm run manoeuvres` counts how often each occurs in the shortest solutions of our levels.

/** Whether these moves, from the first to the last, are one manoeuvre. */
export type Pattern = (run: readonly Move[]) => boolean;

/** Two soldiers step aside, and Cao Cao at once takes the very cells that they left. */
const soldiersAhead: Pattern = ([first, second, third, more]) =>
  !!third && !more && isCaoCao(third) && areTwoSoldiers(first, second) && (first.left | second.left) === third.entered;

/** Two soldiers at once fill the cells that Cao Cao left. */
const soldiersBehind: Pattern = ([first, second, third, more]) =>
  !!third &&
  !more &&
  isCaoCao(first) &&
  areTwoSoldiers(second, third) &&
  (second.entered | third.entered) === first.left;

/** Two soldiers march as a pair. A general has just made room for them, or at once takes the room that they left. */
const soldierPair: Pattern = ([first, second, third, more]) => {
  if (!third || more) return false;
  if (isGeneral(first)) return marchAsPair(second, third) && ((second.entered | third.entered) & first.left) !== 0;
  return marchAsPair(first, second) && isGeneral(third) && (third.entered & (first.left | second.left)) !== 0;
};

/** The gaps are apart for two moves or more. Then they meet, and a big piece at once moves into both. */
const gapsTogether: Pattern = (run) =>
  run.length === 3 &&
  run.every(({ gaps }, i) => countCells(gaps) === 2 && touches(gaps, gaps) === (i === 2)) &&
  !isSoldier(run[2]) &&
  run[2].entered === run[2].gaps;

const SMALLEST_RING = 4;

/** Four pieces or more follow one another the same way round, until the last leaves a gap where the first found one. */
const ring: Pattern = (run) => {
  if (new Set(run.map(({ piece }) => piece)).size < SMALLEST_RING) return false;
  const follows = run.every((move, i) => i === 0 || move.entered & run[i - 1].left);
  return follows && (run[run.length - 1].left & run[0].entered) !== 0 && turnsOneWay(run);
};

/** A lying general is under Cao Cao. One of them moves aside, and Cao Cao steps down until he is level or lower. */
const pastLyingGeneral: Pattern = (run) => {
  const [first, last] = [run[0], run[run.length - 1]];
  if (!isCaoCao(last) || last.to.y <= last.from.y) return false;
  const caoCao = first.before.pieces[last.piece];
  return run.filter(isLying).some(({ piece }) => {
    const general = first.before.pieces[piece];
    const wasInTheWay = general.y === caoCao.y + 2 && Math.abs(general.x - caoCao.x) < 2;
    return wasInTheWay && [piece, last.piece].includes(first.piece) && last.before.pieces[piece].y < last.to.y + 2;
  });
};

/** Cao Cao steps up, away from the exit, or he leaves a place and comes straight back to it. */
const goingBack: Pattern = (run) => {
  const [first, last] = [run[0], run[run.length - 1]];
  if (!isCaoCao(first) || !isCaoCao(last)) return false;
  if (run.length === 1) return first.to.y < first.from.y;
  return run.filter(isCaoCao).length === 2 && last.to.x === first.from.x && last.to.y === first.from.y;
};

/** A stretch that holds several is named after the first of them, so those in which Cao Cao moves come first. */
export const MANOEUVRES: Readonly<Record<string, Pattern>> = {
  "going-back": goingBack,
  "past-lying-general": pastLyingGeneral,
  "soldiers-behind": soldiersBehind,
  "soldiers-ahead": soldiersAhead,
  ring,
  "soldier-pair": soldierPair,
  "gaps-together": gapsTogether,
};

/** The names of all the manoeuvres that these moves hold. */
export function manoeuvresIn(moves: readonly Move[]): string[] {
  return Object.keys(MANOEUVRES).filter((name) => hasRun(moves, MANOEUVRES[name]));
}

/** How the coach describes a stretch of moves, as a key of the course's techniques. */
export function techniqueIn(start: Board, moves: readonly Step[][]): string {
  return manoeuvresIn(movesOf(start, moves))[0] ?? "clear-the-way";
}

function areTwoSoldiers(first: Move, second: Move): boolean {
  return isSoldier(first) && isSoldier(second) && first.piece !== second.piece;
}

/** Whether two soldiers go from side by side to side by side. */
function marchAsPair(first: Move, second: Move): boolean {
  return areTwoSoldiers(first, second) && touches(first.left, second.left) && touches(first.entered, second.entered);
}

/** Whether every move goes clockwise round the middle of the run, or every move goes anticlockwise. */
function turnsOneWay(run: readonly Move[]): boolean {
  const ways = run.map(({ from, to }) => [from, to].map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 })));
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const [x, y] = [middle(ways.flat().map(({ x }) => x)), middle(ways.flat().map(({ y }) => y))];
  const turns = ways.map(([from, to]) => (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x));
  return turns.every((turn) => turn > 0) || turns.every((turn) => turn < 0);
}
