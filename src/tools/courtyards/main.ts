import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Board, Wanted } from "../../board/board.ts";
import { areaOf, inReadingOrder } from "../../board/forms.ts";
import { LETTERS, letteredName } from "../../board/letters.ts";
import { asClassic } from "../../puzzles/klotski/blocks/classic.ts";
import { letteredBoard, writeLettered } from "../../puzzles/klotski/blocks/text.ts";
import { stepsOf } from "../../puzzles/klotski/search/hops.ts";
import { keyOf, spaceOf } from "../../puzzles/klotski/search/space.ts";
import { boardAt, descend, measure, reachable } from "../../puzzles/klotski/search/table.ts";
import { type Random, seeded, shuffle } from "../../puzzles/random.ts";
import { ROOT } from "../../server/paths.ts";
import { beautyOf } from "./looks.ts";
import { THEMES, type Theme } from "./themes.ts";
import { randomBoard } from "./trays.ts";

// Finds the Courtyards. For each theme it fills many random trays, gives each a goal, and lists every position that
// can be reached. Each position of the right length is a candidate. The best-looking are taken, so long as they differ
// from those taken already. The seeds are fixed, so it always writes the same file.

const MOST_POSITIONS = 30_000;
/** Of the positions of one length in one tray, only this many are looked at. */
const SAMPLE = 40;

interface Candidate {
  board: Board;
  par: number;
  beauty: number;
}

function candidatesIn(theme: Theme, random: Random): Candidate[] {
  const swaps = random() < theme.swaps;
  const bare = randomBoard(theme, swaps ? 2 : 1, random);
  if (!bare) return [];
  const heroes = bare.pieces.slice(0, swaps ? 2 : 1);
  const withGoal = (wanted: Wanted[]) => letteredBoard({ ...bare, wanted });
  const space = spaceOf(withGoal(heroes));
  const positions = reachable(space, keyOf(space, withGoal(heroes)), MOST_POSITIONS);
  if (!positions || positions.size < 2 * theme.pars[0]) return [];

  const goals = swaps
    ? [withGoal(heroes.map((hero, i) => ({ ...heroes[1 - i], name: hero.name })))]
    : shuffle(
        space.pieceOn.filter(({ name }) => name === heroes[0].name),
        random,
      )
        .map((place) => withGoal([place]))
        .filter((board) => board.exit && asClassic(board).lettered)
        .slice(0, 2);
  return goals.flatMap((like) => {
    const table = measure(space, positions, like);
    const areHome = (board: Board) =>
      heroes.every(({ x, y, name }) => board.pieces.some((at) => at.name === name && at.x === x && at.y === y));
    return [...new Set(theme.pars)].flatMap((par) => {
      const starts = [...table.distances.keys()]
        .filter((position) => table.distances[position] === par)
        .map((position) => boardAt(space, positions, position, like))
        .filter((board) => !swaps || areHome(board));
      const [board] = shuffle(starts, random)
        .slice(0, SAMPLE)
        .sort((a, b) => beautyOf(b, 0) - beautyOf(a, 0));
      if (!board) return [];
      const moved = new Set(stepsOf(space, board, descend(table, board) ?? []).map(({ piece }) => piece));
      return { board, par, beauty: beautyOf(board, board.pieces.length - moved.size) };
    });
  });
}

/** What two puzzles may have in common, with what each likeness costs. A tray on its side is the same tray. */
const LIKENESSES: [cost: number, trait: (board: Board) => unknown][] = [
  [100, (board) => [[board.width, board.height].sort(), board.walls?.length, board.pieces.map(areaOf).sort()]],
  [1.5, ({ width, height, walls }) => [width, height, walls]],
  [0.6, ({ width, height }) => [width, height]],
  [0.6, ({ exit }) => exit?.side],
  [0.3, ({ goal }) => areaOf(goal.pieces[0])],
];

function choose(theme: Theme, candidates: Candidate[]): Board[] {
  const chosen: Board[] = [];
  const likeness = (a: Board, b: Board) =>
    LIKENESSES.reduce(
      (sum, [cost, trait]) => sum + (JSON.stringify(trait(a)) === JSON.stringify(trait(b)) ? cost : 0),
      0,
    );
  // The longest are the rarest, so they choose first.
  for (const par of theme.pars.toReversed()) {
    const [best] = candidates
      .filter((each) => each.par === par)
      .map(({ board, beauty }) => ({
        board,
        worth: chosen.reduce((left, other) => left - likeness(board, other), beauty),
      }))
      .sort((a, b) => b.worth - a.worth);
    if (!best) throw new Error(`No puzzle of ${par} moves was found. Give its theme more trials.`);
    chosen.unshift(best.board);
  }
  return chosen;
}

/** The goal's pieces keep the first letters, and the others follow in reading order. */
function relettered(board: Board): Board {
  const kept = board.pieces.filter((piece) => board.goal.pieces.some(({ name }) => name === piece.name));
  const others = board.pieces
    .filter((piece) => !kept.includes(piece))
    .sort(inReadingOrder)
    .map((piece, i) => ({ ...piece, name: letteredName(LETTERS[kept.length + i], piece) }));
  return { ...board, pieces: [...kept, ...others] };
}

const boards = THEMES.flatMap((theme, i) => {
  const random = seeded(i + 1);
  const candidates = Array.from({ length: theme.trials }, () => candidatesIn(theme, random)).flat();
  console.log(`Theme ${i + 1} has ${candidates.length} candidates.`);
  return choose(theme, candidates).map((board) => writeLettered(relettered(board)));
});
writeFileSync(join(ROOT, "src/puzzles/klotski/blocks/courtyards.json"), `${JSON.stringify(boards, null, 2)}\n`);
