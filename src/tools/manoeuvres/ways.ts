import { advance, type Board } from "../../board/board.ts";
import { klotskiRules } from "../../puzzles/klotski/rules.ts";
import { type Move, movesOf } from "../../puzzles/klotski/seen-moves.ts";
import { type Layout, Layouts, pieceSetOf } from "../../puzzles/klotski/solver/layouts.ts";
import { maskOf } from "../../puzzles/klotski/solver/masks.ts";

const known = new Map<string, Layouts>();

export function layoutsFor(board: Board): Layouts {
  const key = JSON.stringify(pieceSetOf(board));
  const layouts = known.get(key) ?? new Layouts(pieceSetOf(board));
  known.set(key, layouts);
  return layouts;
}

/** The numbers of the layouts that are one move from this one. */
export function neighboursOf(layouts: Layouts, index: number): number[] {
  const { arrangement, soldiers } = layouts.at(index);
  const length = layouts.neighbours(arrangement, soldiers, "moves");
  return Array.from({ length }, (_, i) => layouts.index(layouts.foundArrangement[i], layouts.foundSoldiers[i]));
}

export function indexOf(layouts: Layouts, board: Board): number {
  const { arrangement, soldiers } = layouts.of(board);
  return layouts.index(arrangement, soldiers);
}

export function mirror(text: string): string {
  return text.replace(/[^/]+/g, (row) => [...row].reverse().join(""));
}

/** Plays move text that the solver wrote. */
export function watch(start: Board, text: string): Move[] {
  let board = start;
  const moves = text.split(" ").map((move) => {
    const { value: steps, problem } = klotskiRules.readMove(board, move);
    if (problem) throw new Error(`The move ${move} is impossible (${problem.code}).`);
    board = advance(board, steps);
    return steps;
  });
  return movesOf(start, moves);
}

/** Every shortest way to the pieces of a board's goal, as move text. The solver itself gives only one. */
export function* shortestWays(board: Board): Generator<string> {
  const layouts = layoutsFor(board);
  const { cover, slots } = layouts.large;
  const wanted = board.goal.pieces.map((piece) => maskOf({ ...piece, name: "" }));
  const isMet = ({ arrangement, soldiers }: Layout) =>
    wanted.every(
      (cells) =>
        (cells & -cells & soldiers) === cells ||
        cover.subarray(arrangement * slots, (arrangement + 1) * slots).includes(cells),
    );

  const cameFrom = new Map<number, number[]>([[indexOf(layouts, board), []]]);
  let layer = [...cameFrom.keys()];
  while (layer.length > 0 && !layer.some((index) => isMet(layouts.at(index)))) {
    const next = new Map<number, number[]>();
    for (const index of layer) {
      for (const reached of neighboursOf(layouts, index)) {
        if (!cameFrom.has(reached)) next.set(reached, [...(next.get(reached) ?? []), index]);
      }
    }
    for (const [reached, parents] of next) cameFrom.set(reached, parents);
    layer = [...next.keys()];
  }

  function* waysTo(index: number, rest: string[]): Generator<string> {
    const parents = cameFrom.get(index) ?? [];
    if (parents.length === 0) yield rest.join(" ");
    for (const parent of parents) {
      const move = layouts.writeMove(layouts.at(parent), neighboursOf(layouts, parent).indexOf(index));
      yield* waysTo(parent, [move, ...rest]);
    }
  }
  for (const index of layer) if (isMet(layouts.at(index))) yield* waysTo(index, []);
}
