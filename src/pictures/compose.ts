import { encode } from "uqr";
import { type Bitmap, type Box, fill, paste } from "./bitmap.ts";
import { drawBlocks } from "./blocks.ts";
import { DIGIT, GATE, LARGEST_CELL, PICTURE, PIECE_MARGIN, TRAY } from "./measures.ts";
import type { DrawnBoard, Scene } from "./scene.ts";

// Drawing the art takes about a second, so the build draws each part once, as a sprite (see tools/sprites). A picture
// is only those sprites, resized and laid over one another.

type Sprites = (name: string) => Bitmap;

/** The room for a board's cells or a QR code. Some apps crop a preview to its middle square, which holds one board. */
const ROOM = { alone: 530, shared: 480 } as const;
/** How far from the middle each of two things is centred. */
const APART = 285;

export function compose({ boards, link }: Scene, sprites: Sprites): Bitmap {
  const canvas = { ...PICTURE, data: new Uint8Array(sprites("backdrop").data) };
  const alone = boards.length === 1 && !link;
  const middle = PICTURE.width / 2;
  const centres = alone ? [middle] : [middle - APART, middle + APART];
  for (const [i, board] of boards.entries())
    drawBoard(canvas, sprites, board, centres[i], alone ? ROOM.alone : ROOM.shared);
  if (link) drawCode(canvas, sprites, link, centres[1]);
  return canvas;
}

function drawBoard(canvas: Bitmap, sprites: Sprites, board: DrawnBoard, centre: number, room: number): void {
  const cell = Math.floor(Math.min(room / board.width, room / board.height, LARGEST_CELL));
  const floor = centred(centre, board.width * cell, board.height * cell);
  const inCells = (x: number, y: number, width: number, height: number): Box => {
    return { x: floor.x + x * cell, y: floor.y + y * cell, width: width * cell, height: height * cell };
  };
  drawTray(canvas, sprites, floor);
  if (board.blocks) drawBlocks(canvas, board.blocks, floor);
  if (board.exit) {
    const left = board.exit.from + (board.exit.length - GATE.width) / 2;
    paste(canvas, sprites("gate"), inCells(left, board.height - 0.04, GATE.width, GATE.height));
  }
  for (const { x, y, w, h, sprite, digits } of board.pieces) {
    paste(canvas, sprites(sprite), grown(inCells(x, y, w, h), PIECE_MARGIN * cell));
    for (const [i, digit] of digits.entries()) {
      const left = x + 0.5 + (i - digits.length / 2) * DIGIT.width;
      paste(canvas, sprites(digit), inCells(left, y + 0.49 - DIGIT.height / 2, DIGIT.width, DIGIT.height));
    }
  }
}

function drawTray(canvas: Bitmap, sprites: Sprites, floor: Box): void {
  const outside = TRAY.rim + TRAY.shadow;
  paste(canvas, sprites("tray"), grown(floor, outside), outside + TRAY.shade);
}

/** Each square of the code is a whole number of pixels, which keeps its edges sharp for a scanner. */
function drawCode(canvas: Bitmap, sprites: Sprites, link: string, centre: number): void {
  const { data, size } = encode(link, { ecc: link.length > 200 ? "L" : "M", border: 4 });
  const side = Math.floor(ROOM.shared / size);
  const paper = centred(centre, size * side, size * side);
  drawTray(canvas, sprites, paper);
  fill(canvas, paper, 255);
  for (const [y, row] of data.entries())
    for (const [x, dark] of row.entries())
      if (dark) fill(canvas, { x: paper.x + x * side, y: paper.y + y * side, width: side, height: side }, 0);
}

function centred(centre: number, width: number, height: number): Box {
  return { x: Math.round(centre - width / 2), y: Math.round((PICTURE.height - height) / 2) - 4, width, height };
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
