import { withPlaces } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import { CATALOGUES, explain } from "../i18n/languages.ts";
import { LARGE_ROOM, MOST_MAPPED, type RoomGraph, type Survey } from "../puzzles/map.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { createPuzzleSolvers } from "../puzzles/registry/solvers.ts";
import { noCache } from "../puzzles/table-cache.ts";

const t = CATALOGUES.en;

/** Prints a board's counts or its graph, and gives the exit status: 2 for a bad board, and 1 if there is nothing to print. */
export function map(text: string, { json, dot }: { json?: boolean; dot?: boolean }): number {
  function fail(error: string, status: number): number {
    if (json) console.log(JSON.stringify({ error }));
    else console.error(error);
    return status;
  }

  const { value: setup, problem } = readBoard(text);
  if (problem) return fail(explain(t, problem), 2);
  const { survey } = createPuzzleSolvers(noCache, () => performance.now())[setup.puzzle.kind];
  if (!survey) return fail(explain(t, { code: "noMap" }), 2);
  const found = survey(setup.board, { most: MOST_MAPPED, detail: "rooms" });
  if (!found) return fail(t.map.tooLarge(MOST_MAPPED.toLocaleString("en")), 1);
  if (dot && !found.graph) return fail(t.map.manyPieces, 1);
  console.log(dot && found.graph ? forGraphviz(found.graph) : json ? asJson(setup, found) : readable(setup, found));
  return 0;
}

function furthestOf(
  { puzzle, board }: Setup,
  { counts: { furthest } }: Survey,
): { board: string; moves: number } | null {
  return furthest ? { board: puzzle.writeBoard(withPlaces(board, furthest.places)), moves: furthest.moves } : null;
}

function asJson(setup: Setup, survey: Survey): string {
  const { counts } = survey;
  const report = { board: setup.puzzle.writeBoard(setup.board), ...counts, furthest: furthestOf(setup, survey) };
  // The count of solutions can be too large for a JavaScript number, so its digits are written as they are.
  return JSON.stringify(report).replace(/("solutions":)"(\d+)"/, "$1$2");
}

function readable(setup: Setup, survey: Survey): string {
  const { counts, graph } = survey;
  const furthest = furthestOf(setup, survey);
  const lines: [string, number | bigint | string | undefined][] = [
    ["Positions", counts.positions],
    ["Won positions", counts.won],
    ["Fewest moves", counts.par ?? "no solution"],
    ["Shortest solutions", BigInt(counts.solutions)],
    ["Positions on them", counts.onShortest],
    ["Rooms", counts.rooms],
    ["Pairs of rooms with a door", counts.doors],
    [`Rooms of ${LARGE_ROOM} positions or more`, counts.largeRooms],
    ["Positions in those rooms", counts.inLargeRooms],
    ["Rooms on shortest solutions", counts.roomsOnShortest],
    ["Furthest from the goal", furthest ? `${furthest.board} (${furthest.moves} moves)` : undefined],
  ];
  const table = lines.flatMap(([label, value]) =>
    value === undefined
      ? []
      : label.padEnd(32) + (typeof value === "string" ? value : BigInt(value).toLocaleString("en")),
  );
  return [...table, ...(graph ? [] : [t.map.manyPieces])].join("\n");
}

/** Each room is labelled with where the goal's piece stands, and its number of positions. */
function forGraphviz({ rooms, doors }: RoomGraph): string {
  const nodes = rooms.map(({ positions, won, onShortest, hero }, i) => {
    const shape = i === 0 ? "box" : won ? "doublecircle" : "circle";
    const width = (0.3 + Math.sqrt(positions) / 30).toFixed(2);
    return `  r${i} [label="${cellName(hero)}\\n${positions}", shape=${shape}, width=${width}${onShortest ? ", color=red" : ""}];`;
  });
  return ["graph rooms {", "  overlap=false;", ...nodes, ...doors.map(([a, b]) => `  r${a} -- r${b};`), "}"].join("\n");
}
