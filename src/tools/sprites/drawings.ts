import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIGIT, GATE, LARGEST_CELL, PICTURE, PIECE_MARGIN, TRAY } from "../../pictures/measures.ts";
import { GENERALS } from "../../puzzles/klotski/text.ts";
import { ROOT } from "../../server/paths.ts";
import { digitShapes } from "./digits.ts";

// The parts of a board as SVG, after the look that tray.css, pieces.css and portraits.css give them.

/** Each sprite's SVG, by its name. */
export function spriteDrawings(): Record<string, string> {
  const digits = (tile: string, colour: string) =>
    digitShapes(colour).map((shape, digit) => [`${tile}-${digit}`, inCells(DIGIT, shape)]);
  return {
    backdrop: backdrop(),
    tray: tray(),
    gate: gate(),
    tile: piece(1, 1, WOOD, art("portraits/grain", 'x="-60" width="300" height="200"')),
    home: piece(1, 1, LACQUER, `<rect x="12" y="12" width="76" height="74" rx="5" ${outline("#f0cf8a", 2)}/>`),
    "cao-cao": portraitPiece("cao-cao", "", 2, 2),
    soldier: portraitPiece("soldier", "", 1, 1),
    ...Object.fromEntries([
      ...GENERALS.map((name) => [`${name}-standing`, portraitPiece(name, "-standing", 1, 2)]),
      ...GENERALS.map((name) => [`${name}-lying`, portraitPiece(name, "-lying", 2, 1)]),
      ...digits("tile", "#2b1a0c"),
      ...digits("home", "#fff4d8"),
    ]),
  };
}

/** The icon for a home screen. It fills its square, since each system cuts its own shape from it. */
export function iconDrawing(side: number): string {
  const whole = `width="${side}" height="${side}"`;
  return svg(side, side, `<rect ${whole} fill="${colourBehind("cao-cao")}"/>${art("portraits/cao-cao", whole)}`);
}

const WOOD = ["#f6e2b4", "#dcb676"];
const LACQUER = ["#b43a26", "#8a2116"];
const FLOOR = "#33200f";

function backdrop(): string {
  const whole = `width="${PICTURE.width}" height="${PICTURE.height}"`;
  const river = art("scenery/river", whole, "xMidYMid slice");
  return svg(PICTURE.width, PICTURE.height, `<rect ${whole} fill="#f3ecdb"/>${river}`);
}

function tray(): string {
  const side = 560;
  const square = (inset: number, radius: number) =>
    `x="${inset}" y="${inset}" width="${side - 2 * inset}" height="${side - 2 * inset}" rx="${radius}"`;
  const [wood, floor] = [square(TRAY.shadow, 17), square(TRAY.shadow + TRAY.rim - 3, 8)];
  const grain = [0, side / 2].map((x) => art("portraits/grain", `x="${x}" width="${side / 2}" height="${side}"`));
  return svg(
    side,
    side,
    `${gradient(["#96592f", "#6b3a1d", "#7c4625"])}
    <g opacity=".6">${softEdge(square(TRAY.shadow + 3, 17), "#46200c", 17, 0, 5)}</g>
    <rect ${wood} fill="url(#fill)"/>
    ${clipped("wood", wood, grain.join("") + bevel(wood, 2.5, "#ffe2b4", "#140800"))}
    <rect ${floor} fill="#ffdcaa" opacity=".25" transform="translate(0 2)"/>
    <rect ${floor} fill="${FLOOR}"/>
    ${clipped("floor", floor, softEdge(floor, "#120800", 14))}`,
  );
}

function gate(): string {
  const [width, height] = [GATE.width * 100, GATE.height * 100];
  const opening = `<rect x="${width / 2 - 100}" width="200" height="${height}" fill="${FLOOR}"/>`;
  return inCells(GATE, opening + art("portraits/gate", `width="${width}" height="${height}"`));
}

function piece(w: number, h: number, colours: string[], face: string): string {
  const block = `x="2.5" y="2.5" width="${w * 100 - 5}" height="${h * 100 - 5}" rx="10"`;
  return inCells(
    { width: w + 2 * PIECE_MARGIN, height: h + 2 * PIECE_MARGIN },
    `${gradient(colours)}
    <g transform="translate(${PIECE_MARGIN * 100} ${PIECE_MARGIN * 100})">
      ${softEdge(block, "#000", 5, 0, 2.5)}
      <rect ${block} fill="url(#fill)"/>
      ${clipped("block", block, face + bevel(block, 3, "#fffae6", "#462406"))}
    </g>`,
  );
}

function portraitPiece(name: string, pose: string, w: number, h: number): string {
  const box = `x="7" y="7" width="${w * 100 - 14}" height="${h * 100 - 15.5}"`;
  const inset = `${box} rx="5.5"`;
  const face = `<rect ${inset} fill="${colourBehind(name)}"/>
    ${art(`portraits/${name}${pose}`, box, "xMidYMin slice")}
    <rect ${inset} ${outline("#1e0c02", 2)} opacity=".55"/>`;
  return piece(w, h, WOOD, clipped("inset", inset, face));
}

/** A portrait's file leaves its background to the stylesheet. */
function colourBehind(name: string): string {
  const styles = readFileSync(join(ROOT, "static/css/portraits.css"), "utf8");
  const colour = new RegExp(`\\.${name}::after \\{\\s*background: (#\\w+)`).exec(styles)?.[1];
  if (!colour) throw new Error(`portraits.css gives ${name} no background colour.`);
  return colour;
}

function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
}

/** For a body that is drawn in hundredths of a cell. */
function inCells(size: { width: number; height: number }, body: string): string {
  const [width, height] = [size.width, size.height].map((cells) => Math.round(cells * LARGEST_CELL));
  return svg(width, height, `<g transform="scale(${LARGEST_CELL / 100})">${body}</g>`);
}

function art(name: string, box: string, fit = "none"): string {
  const file = readFileSync(join(ROOT, "static/art", `${name}.svg`), "base64");
  return `<image ${box} preserveAspectRatio="${fit}" href="data:image/svg+xml;base64,${file}"/>`;
}

function gradient(colours: string[]): string {
  const stops = colours.map((colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`);
  return `<linearGradient id="fill" x2=".5" y2="1">${stops.join("")}</linearGradient>`;
}

/** Light along a shape's top and left, and shade along its bottom and right. It must be clipped to the shape. */
function bevel(shape: string, depth: number, light: string, shade: string): string {
  // An outline that is moved down and right stays inside the shape only at its top and left.
  return softEdge(shape, light, depth, depth / 4, depth / 2) + softEdge(shape, shade, depth, -depth / 4, -depth / 2);
}

/** An outline that fades out over `reach`, made of ever wider faint lines. A blur would triple the build's time. */
function softEdge(shape: string, colour: string, reach: number, right = 0, down = 0): string {
  const count = Math.ceil(reach);
  const lines = Array.from(
    { length: count },
    (_, i) => `<rect ${shape} ${outline(colour, (2 * reach * (i + 1)) / count)}/>`,
  );
  return `<g stroke-opacity="${0.7 / count}" transform="translate(${right} ${down})">${lines.join("")}</g>`;
}

function clipped(id: string, shape: string, body: string): string {
  return `<clipPath id="${id}"><rect ${shape}/></clipPath><g clip-path="url(#${id})">${body}</g>`;
}

function outline(colour: string, width: number): string {
  return `fill="none" stroke="${colour}" stroke-width="${width}"`;
}
