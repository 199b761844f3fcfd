import { gunzipSync, gzipSync } from "node:zlib";

/** Red, green, blue and alpha for each pixel, row by row. The colours are already multiplied by the alpha. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A sprite's file holds its width in four bytes and then its pixels, gzipped. */
export function writeBitmap({ width, data }: Bitmap): Uint8Array {
  const header = Buffer.alloc(4);
  header.writeUInt32BE(width);
  return gzipSync(Buffer.concat([header, data]));
}

export function readBitmap(file: Uint8Array): Bitmap {
  const bytes = gunzipSync(file);
  const [width, data] = [bytes.readUInt32BE(), bytes.subarray(4)];
  return { width, height: data.length / 4 / width, data };
}

/** Fills a box of whole pixels with a grey, from 0 for black to 255 for white. */
export function fill(canvas: Bitmap, { x, y, width, height }: Box, grey: number): void {
  for (let row = y; row < y + height; row++) {
    const start = (row * canvas.width + x) * 4;
    for (let at = start; at < start + width * 4; at += 4) canvas.data.fill(grey, at, at + 3);
  }
}

/** Paints a box with round corners and soft edges, in a colour such as "#33200f". */
export function fillRounded(canvas: Bitmap, { x, y, width, height }: Box, radius: number, colour: string): void {
  const channels = Buffer.from(colour.slice(1), "hex");
  // How far a pixel's middle lies beyond the straight part of one side.
  const beyond = (pixel: number, from: number, size: number) =>
    Math.abs(pixel + 0.5 - from - size / 2) - size / 2 + radius;
  for (let row = Math.floor(y); row < y + height; row++) {
    for (let column = Math.floor(x); column < x + width; column++) {
      const [across, down] = [beyond(column, x, width), beyond(row, y, height)];
      const outside = across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
      const share = Math.max(0, Math.min(1, radius - outside + 0.5));
      const at = (row * canvas.width + column) * 4;
      for (let i = 0; i < 3; i++) canvas.data[at + i] += Math.round((channels[i] - canvas.data[at + i]) * share);
    }
  }
}

/**
 * Lays a sprite over an opaque canvas, resized to a box that lies within it. Each pixel is the average of the part of
 * the sprite that it covers. A `border` of that many pixels keeps its size, so that a frame can take any shape.
 */
export function paste(canvas: Bitmap, sprite: Bitmap, box: Box, border = 0): void {
  const [left, top] = [Math.round(box.x), Math.round(box.y)];
  const columns = sources(Math.round(box.width), sprite.width, border);
  const rows = sources(Math.round(box.height), sprite.height, border);
  const [from, to] = [sprite.data, canvas.data];
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (const row of rows[y]) {
        for (const column of columns[x]) {
          const at = (row.index * sprite.width + column.index) * 4;
          const share = row.share * column.share;
          red += from[at] * share;
          green += from[at + 1] * share;
          blue += from[at + 2] * share;
          alpha += from[at + 3] * share;
        }
      }
      const at = ((top + y) * canvas.width + left + x) * 4;
      const showing = 1 - alpha / 255;
      to[at] = Math.round(red + to[at] * showing);
      to[at + 1] = Math.round(green + to[at + 1] * showing);
      to[at + 2] = Math.round(blue + to[at + 2] * showing);
    }
  }
}

/** For each pixel along one side of the box: the sprite's pixels that it covers, and the share that each has in it. */
function sources(length: number, spriteLength: number, border: number): { index: number; share: number }[][] {
  const inSprite = (place: number) => {
    if (place <= border) return place;
    if (place >= length - border) return spriteLength - (length - place);
    return border + ((place - border) * (spriteLength - 2 * border)) / (length - 2 * border);
  };
  return Array.from({ length }, (_, place) => {
    const [start, end] = [inSprite(place), inSprite(place + 1)];
    return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, i) => {
      const index = Math.floor(start) + i;
      return { index, share: (Math.min(end, index + 1) - Math.max(start, index)) / (end - start) };
    });
  });
}
