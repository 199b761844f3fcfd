import type { Board } from "../../board/board.ts";
import type { Layouts } from "../../puzzles/klotski/solver/layouts.ts";
import { firstCell } from "../../puzzles/klotski/solver/masks.ts";
import { shuffle } from "../../puzzles/random.ts";
import { indexOf, layoutsFor, neighboursOf } from "./ways.ts";

// A model of a pupil who thinks as the course teaches, and who knows no distances. They choose Cao Cao's next step:
// down if they can, or else to a side, and back only if nothing else works. Then they clear the way for that one step,
// and see only a few moves ahead. They never plan for the step after it.

/** The most moves that the pupil spends on one step of Cao Cao, that step included. */
const FORESIGHT = 8;

/** How many moves the pupil takes to win, or undefined if they are stuck or have made `most` moves. */
export function think(board: Board, most: number, random: () => number): number | undefined {
  const layouts = layoutsFor(board);
  const placeOf = (index: number) =>
    firstCell(layouts.large.cover[layouts.at(index).arrangement * layouts.large.slots]);
  let [at, previous, moves] = [indexOf(layouts, board), -1, 0];
  while (!layouts.isWon(at)) {
    const here = placeOf(at);
    const reluctance = ([index]: [number, number]) => {
      const place = placeOf(index);
      if (layouts.isWon(index)) return 0;
      if (place === previous || place <= here - 3) return 3;
      return place >= here + 3 ? 1 : 2;
    };
    const [step] = stepsInSight(layouts, at, (index) => placeOf(index) !== here, random).sort(
      (a, b) => reluctance(a) - reluctance(b),
    );
    if (!step || moves + step[1] > most) return undefined;
    [at, previous, moves] = [step[0], here, moves + step[1]];
  }
  return moves;
}

/** The layouts in which Cao Cao has just stepped, with the moves to each. The nearest come first, in random order. */
function stepsInSight(
  layouts: Layouts,
  start: number,
  hasStepped: (index: number) => boolean,
  random: () => number,
): [index: number, moves: number][] {
  const found = new Map([[start, 0]]);
  for (const [index, moves] of found) {
    if (moves === FORESIGHT || hasStepped(index)) continue;
    const next = neighboursOf(layouts, index);
    shuffle(next, random);
    for (const each of next) if (!found.has(each)) found.set(each, moves + 1);
  }
  return [...found].filter(([index]) => hasStepped(index));
}
