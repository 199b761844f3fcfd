import {
  type Board,
  type Cell,
  cellsOf,
  covers,
  fitsTray,
  includes,
  inTray,
  isWall,
  overlap,
  type Piece,
  type Placed,
  pieceAt,
  shifted,
  type Wanted,
} from "../../../board/board.ts";
import { cellName, noPieceOn } from "../../../board/cells.ts";
import { DIRECTIONS } from "../../../board/direction.ts";
import { offsetsOf, placedOn } from "../../../board/forms.ts";
import { LETTERS, letteredName, letterOf } from "../../../board/letters.ts";
import type { Result } from "../../../board/problem.ts";
import type { BlockEditor, EditorBoard, Tool } from "../../puzzle.ts";
import { asClassic, asLettered } from "./classic.ts";
import { classicsStartingFrom } from "./known.ts";
import { checked, LARGEST_SIDE, MOST_PIECES } from "./text.ts";

// Every tool works by single clicks, which is all that a keyboard or a plain form can send. A drag sends its whole
// stroke, and does at once what several clicks would.

type Edited = Result<Omit<EditorBoard, "shape">>;
type Use = (board: Board, stroke: readonly Cell[], picked?: Cell) => Edited;

export const blockEditor: BlockEditor = {
  largestSide: LARGEST_SIDE,
  open: asLettered,
  classicsStartingFrom,

  use(tool, board, stroke, picked) {
    const { value, problem } = USES[tool](asLettered(board), stroke, picked);
    if (problem) return { problem };
    const finished = finish(value.board);
    return finished.problem ? finished : { value: { board: finished.value, picked: value.picked, shape: tool } };
  },

  resize(before, size) {
    if (![size.width, size.height].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE))
      return { problem: { code: "badTray", most: LARGEST_SIDE } };
    const old = asLettered(before);
    const board = { ...old, ...size, walls: old.walls?.filter((cell) => inTray(size, cell)) };
    const outside = [...board.pieces, ...board.goal.pieces].find((piece) => !fitsTray(board, piece));
    return outside ? { problem: { code: "cutOff", piece: ownerOf(outside) } } : finish(board);
  },

  changeGoal(before, cell, change) {
    const board = asLettered(before);
    const wanted = board.goal.pieces.flatMap((place): Wanted[] => {
      if (!covers(place, cell)) return [place];
      const { name: _, like: __, ...spot } = place;
      if (change === "drop") return [];
      return [change === "any" ? { ...spot, like: ownerOf(place) } : { ...spot, name: ownerOf(place) }];
    });
    return finish(withWanted(board, wanted));
  },
};

function finish(board: Board): Result<Board> {
  const read = checked(board);
  return read.problem ? read : { value: asClassic(read.value) };
}

/** The piece that a goal's place was made for. */
const ownerOf = ({ name, like }: Wanted): string => name ?? like ?? "";
const withWanted = (board: Board, pieces: readonly Wanted[]): Board => ({ ...board, goal: { ...board.goal, pieces } });
const isGap = (board: Board, cell: Cell): boolean => pieceAt(board, cell) < 0 && !isWall(board, cell);
const touches = (cells: readonly Cell[], cell: Cell): boolean =>
  DIRECTIONS.some((direction) => includes(cells, shifted(cell, direction)));

/** A gap beside the picked piece joins it, and any other gap begins a piece. A click on a piece picks it or ends it. */
const paint: Use = (board, stroke, picked) => {
  const [first] = stroke;
  if (isWall(board, first)) return { problem: { code: "wallCell", cell: cellName(first) } };
  const held = picked && board.pieces[pieceAt(board, picked)];
  const pressed = board.pieces[pieceAt(board, first)];
  const isClick = stroke.length === 1;
  if (pressed && isClick) return { value: { board, picked: pressed === held ? undefined : first } };

  const grown = pressed ?? (isClick && held && touches(cellsOf(held), first) ? held : undefined);
  if (!grown && board.pieces.length === MOST_PIECES)
    return { problem: { code: "tooManyPieces", count: MOST_PIECES + 1, most: MOST_PIECES } };
  const cells = grown ? cellsOf(grown) : [first];
  for (const cell of stroke) if (isGap(board, cell) && !includes(cells, cell) && touches(cells, cell)) cells.push(cell);
  return { value: { board: withPiece(board, grown, placedOn(cells)), picked: isClick ? first : undefined } };
};

/** Adds a piece, or gives one a new shape. Its place in the goal grows with it, if there is room. */
function withPiece(board: Board, old: Piece | undefined, placed: Placed): Board {
  const used = board.pieces.map(({ name }) => letterOf(name));
  const letter = old ? letterOf(old.name) : ([...LETTERS].find((each) => !used.includes(each)) ?? "");
  const name = letteredName(letter, placed);
  const others = board.goal.pieces.filter((place) => ownerOf(place) !== old?.name);
  const place = board.goal.pieces.find((each) => !others.includes(each));
  const regrown = old && place && { ...placed, x: placed.x + place.x - old.x, y: placed.y + place.y - old.y, name };
  const kept = regrown && hasRoom(board, regrown, others) ? [regrown] : [];
  const pieces = [...board.pieces.filter((piece) => piece !== old), { ...placed, name }];
  return withWanted({ ...board, pieces }, [...others, ...kept]);
}

function hasRoom(board: Board, piece: Placed, others: readonly Placed[]): boolean {
  return fitsTray(board, piece) && !others.some((other) => overlap(other, piece));
}

/** A stroke that begins on a wall takes walls down. Any other builds them. */
const wall: Use = (board, stroke) => {
  const [first] = stroke;
  const { walls = [], pieces, goal } = board;
  if (isWall(board, first))
    return { value: { board: { ...board, walls: walls.filter((at) => !includes(stroke, at)) } } };
  const [piece, place] = [pieces, goal.pieces].map((all) => all.find((each) => covers(each, first)));
  if (piece) return { problem: { code: "cellTaken", piece: ownerOf(piece), cell: cellName(first) } };
  if (place) return { problem: { code: "wantedByGoal", piece: ownerOf(place), cell: cellName(first) } };
  const free = stroke.filter((cell) => isGap(board, cell) && !goal.pieces.some((each) => covers(each, cell)));
  return { value: { board: { ...board, walls: [...walls, ...free] } } };
};

const erase: Use = (board, stroke) => {
  const pieces = board.pieces.filter((piece) => !stroke.some((cell) => covers(piece, cell)));
  const wanted = board.goal.pieces.filter((place) => pieces.some(({ name }) => name === ownerOf(place)));
  const walls = board.walls?.filter((cell) => !includes(stroke, cell));
  return { value: { board: withWanted({ ...board, pieces, walls }, wanted) } };
};

/** For the tools that take a piece and then a place. The cell by which it was taken goes there if that fits. */
function carry(obstacles: (board: Board) => readonly Wanted[], put: (board: Board, moved: Piece) => Board): Use {
  return (board, stroke, picked) => {
    const to = stroke[stroke.length - 1];
    const from = stroke.length > 1 ? stroke[0] : picked;
    const piece = board.pieces[pieceAt(board, from ?? to)];
    if (!piece) return { problem: noPieceOn(board, from ?? to) };
    if (!from) return { value: { board, picked: to } };
    const others = obstacles(board).filter((other) => ownerOf(other) !== piece.name);
    const moved = [{ x: from.x - piece.x, y: from.y - piece.y }, ...offsetsOf(piece)]
      .map(({ x, y }) => ({ ...piece, x: to.x - x, y: to.y - y }))
      .find((place) => hasRoom(board, place, others));
    if (!moved) return { problem: { code: "noRoomFor", piece: piece.name, cell: cellName(to) } };
    return { value: { board: put(board, moved) } };
  };
}

const USES: Record<Tool, Use> = {
  piece: paint,
  wall,
  erase,
  move: carry(
    ({ pieces }) => pieces,
    (board, moved) => ({ ...board, pieces: board.pieces.map((piece) => (piece.name === moved.name ? moved : piece)) }),
  ),
  goal: carry(
    ({ goal }) => goal.pieces,
    (board, moved) => withWanted(board, [...board.goal.pieces.filter((place) => ownerOf(place) !== moved.name), moved]),
  ),
};
