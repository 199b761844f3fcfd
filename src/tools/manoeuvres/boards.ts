import type { Board } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { klotski } from "../../puzzles/klotski/index.ts";
import { manoeuvresIn, type Pattern } from "../../puzzles/klotski/manoeuvres.ts";
import { hasRun, isSoldier, type Move } from "../../puzzles/klotski/seen-moves.ts";
import { measureDistances } from "../../puzzles/klotski/solver/distances.ts";
import { shapeOf, writeBoard } from "../../puzzles/klotski/text.ts";
import { seeded } from "../../puzzles/random.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { think } from "./thinker.ts";
import { layoutsFor, mirror, shortestWays, watch } from "./ways.ts";

export interface Solved {
  slug: string;
  moves: Move[];
}

const LONGEST_EXERCISE = 14;

/**
 * Stretches of solutions in which every shortest way uses a pattern. The goal is the place of the big piece that moves
 * last. Many levels end alike, so each ending is listed only once for each length.
 */
export function* exercisesFor(pattern: Pattern, solutions: readonly Solved[]): Generator<string> {
  for (let length = 2; length <= LONGEST_EXERCISE; length++) {
    const tried = new Set<string>();
    for (const { slug, moves } of solutions) {
      for (let end = length; end <= moves.length; end++) {
        const stretch = moves.slice(end - length, end);
        const last = stretch[length - 1];
        const ending = writeBoard(last.before);
        if (isSoldier(last) || tried.has(ending) || tried.has(mirror(ending)) || !hasRun(stretch, pattern)) continue;
        tried.add(ending);
        const board: Board = { ...stretch[0].before, goal: { pieces: [last.to], gaps: [] } };
        const ways = [...shortestWays(board)];
        if (ways[0].split(" ").length < length || !ways.every((way) => hasRun(watch(board, way), pattern))) continue;
        yield `${length} ${writeBoard(board)} ${shapeOf(last.to)} to ${cellName(last.to)}, from ${slug}: ${ways[0]}`;
      }
    }
  }
}

const TRIES = 20;
const TWO_LYING = "VCCV/VCCV/HHHH/VSSS/VS..";

/** Boards of this par, no level among them, that the model pupil wins every time within twice par. */
export function* wholeBoards(par: number): Generator<string> {
  const levels = new Set(klotski.levels.flatMap(({ board }) => [board, mirror(board)]));
  const random = seeded(par);
  for (const like of [klotski.showpiece, TWO_LYING]) {
    const layouts = layoutsFor(openBoard(like).board);
    for (const [index, distance] of measureDistances(layouts, "moves").entries()) {
      if (distance !== par) continue;
      const text = layouts.write(layouts.at(index));
      if (levels.has(text) || mirror(text) < text) continue;
      const { board } = openBoard(text);
      if (!Array.from({ length: TRIES }).every(() => think(board, 2 * par, random))) continue;
      const [way] = shortestWays(board);
      yield `${text} ${manoeuvresIn(watch(board, way)).join(", ")}: ${way}`;
    }
  }
}
