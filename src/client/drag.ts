import { advance, type Board, type Cell, pieceAt } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import { placePieces, rules } from "./board.ts";
import { type DragPath, midDrag, pulls, SHORTEST_DRAG, steer } from "./drag-path.ts";
import { within } from "./page.ts";
import { type Input, predicted } from "./queue.ts";

const CLICK_FOLLOWS_MS = 600;

interface Drag {
  pointer: number;
  board: Board;
  piece: number;
  /** Where the pointer went down, and a cell's size, in pixels. */
  origin: Cell;
  cellSize: number;
  /** How far the pointer is from there, in cells. */
  offset: Cell;
  path: DragPath;
  /** The farthest that it has been: a press that never went far is a click. */
  reach: number;
}

let drag: Drag | undefined;
/** Whether the last press began a drag, even one that has since been cancelled. */
let pressed = false;
/** When the last press ended. The click that follows it is not a second input. */
let releasedAt = -Infinity;

/** Draws the predicted board, or the drag that is under way. */
export function draw(): void {
  if (drag) placePieces(midDrag(drag.board, drag.path), [drag.piece, ...drag.path.lean.map(({ piece }) => piece)]);
  else placePieces(predicted().board, []);
}

export function cancelDrag(): void {
  drag = undefined;
  draw();
}

function track(event: PointerEvent): Drag | undefined {
  if (drag?.pointer !== event.pointerId) return undefined;
  const { origin, cellSize, board, piece, path } = drag;
  drag.offset = { x: (event.pageX - origin.x) / cellSize, y: (event.pageY - origin.y) / cellSize };
  drag.path = steer(rules, board, piece, path.pushes, drag.offset);
  drag.reach = Math.max(drag.reach, pulls(drag.offset)[0][1]);
  return drag;
}

/** What a finished drag asks for, if anything. */
function dragInput({ board, piece, offset, path, reach }: Drag): Input | undefined {
  const [[direction, far]] = pulls(offset);
  const cell = cellName(board.pieces[piece]);
  // A tap is taken here, since browsers drop the click of one that follows a quick swipe.
  if (reach < SHORTEST_DRAG) return ["cell", cell];
  let steps = path.pushes.flat();
  // A short pull moves a cell; but a piece that was taken further and brought back stays where it was.
  if (!steps.length && far >= SHORTEST_DRAG && (reach <= 0.5 || !path.lean.length)) {
    steps = rules.push(board, piece, direction).value ?? [];
    // The server says why it did not move. A number board's move text names no tile, so a click asks instead.
    if (!steps.length && !rules.arrowsSlide) return ["move", cell + direction];
    if (!rules.routes(board, piece).length) return ["cell", cell];
  }
  const travelled = cellName(advance(board, steps).pieces[piece]) !== cell;
  return travelled ? ["move", rules.writeMove(board, steps)] : undefined;
}

export function listenToDrags(play: (input: Input) => void): void {
  addEventListener("pointerdown", (event) => {
    pressed = false;
    releasedAt = -Infinity;
    const table = within(event, "#play #board");
    if (!table || event.button || !event.isPrimary) return;
    const { board } = predicted();
    const { left, top, width } = table.getBoundingClientRect();
    const cellSize = width / board.width;
    const piece = pieceAt(board, { x: (event.clientX - left) / cellSize, y: (event.clientY - top) / cellSize });
    if (piece < 0 || rules.isWon(board)) return;
    pressed = true;
    const origin = { x: event.pageX, y: event.pageY };
    const path = { pushes: [], lean: [], leanBy: 0 };
    drag = { pointer: event.pointerId, board, piece, origin, cellSize, offset: { x: 0, y: 0 }, path, reach: 0 };
    draw();
  });

  addEventListener("pointermove", (event) => {
    // A button let go where we could not hear it.
    if (drag?.pointer === event.pointerId && !event.buttons && event.pointerType === "mouse") cancelDrag();
    else if (track(event)) draw();
  });

  addEventListener("pointerup", (event) => {
    if (pressed) releasedAt = event.timeStamp;
    const finished = track(event);
    if (!finished) return;
    const input = dragInput(finished);
    cancelDrag();
    if (input) play(input);
  });

  for (const type of ["pointercancel", "blur"]) addEventListener(type, () => drag && cancelDrag());
  addEventListener("keydown", (event) => {
    releasedAt = -Infinity;
    if (drag && event.key === "Escape") cancelDrag();
  });

  addEventListener("click", (event) => {
    if (event.timeStamp - releasedAt < CLICK_FOLLOWS_MS && within(event, "#board")) event.preventDefault();
    releasedAt = -Infinity;
  });
}
