import { withPlaces } from "../../src/board/board.ts";
import { playPath } from "../../src/play/links.ts";
import type { Counts } from "../../src/puzzles/map.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { inParUnit } from "../board/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";

interface FurthestProps {
  visit: Visit;
  setup: Setup;
  counts?: Counts;
}

export function FurthestLink({ visit: { t }, setup: { puzzle, board }, counts }: FurthestProps): Markup | null {
  const furthest = counts?.furthest;
  return furthest ? (
    <a id="furthest" href={playPath(puzzle, withPlaces(board, furthest.places))}>
      {t.map.furthest(inParUnit(t, puzzle, furthest.moves))}
    </a>
  ) : null;
}
