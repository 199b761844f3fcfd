import { excerpt, type Result } from "../../board/problem.ts";
import { inRowsOf } from "../reading/typed-rows.ts";
import { HEIGHT, SHAPES, type Shape, WIDTH } from "./text.ts";

// Other people's notations, turned into rows of our own letters.

const CELLS = WIDTH * HEIGHT;

/** The cells that a shape covers from a top-left cell; none if it would leave the tray. */
function covered(shape: Shape, corner: number): number[] {
  const { w, h } = SHAPES[shape];
  if ((corner % WIDTH) + w > WIDTH || Math.floor(corner / WIDTH) + h > HEIGHT) return [];
  return Array.from({ length: w * h }, (_, i) => corner + (i % w) + WIDTH * Math.floor(i / w));
}

/** A grid in which a piece's cells share any one letter or digit. Every 兵 or 卒 is a soldier of its own. */
export function fromLetterGrid(rows: string[][]): Result<string[][]> {
  const letters = rows.flat();
  const cells = letters.map<string>((letter) => (/^[兵卒]$/.test(letter) ? "S" : letter === "." ? "." : ""));
  for (const [corner, letter] of letters.entries()) {
    if (cells[corner]) continue;
    const row = Math.floor(corner / WIDTH) + 1;
    if (!/^[\p{L}\p{N}]{1,2}$/u.test(letter)) return { problem: { code: "badSymbol", text: excerpt(letter), row } };
    const own = letters.flatMap((other, cell) => (other === letter ? [cell] : []));
    const shape = (Object.keys(SHAPES) as Shape[]).find((each) => covered(each, corner).join() === own.join());
    if (!shape) return { problem: { code: "oddShape", text: letter, row, cells: own.length } };
    for (const cell of own) cells[cell] = shape;
  }
  return { value: inRowsOf(WIDTH, cells) };
}

/**
 * The "common code" of dnomd343/klotski: a hex digit for Cao Cao's cell, then two bits for whatever starts at each
 * cell not yet covered.
 */
export function fromCommonCode(code: string): Result<string[][]> {
  const bad: Result<string[][]> = { problem: { code: "badCode", text: code } };
  const cells = new Array<string>(CELLS).fill("");
  const put = (shape: Shape, corner: number) => {
    const own = covered(shape, corner);
    const fits = own.length > 0 && own.every((cell) => !cells[cell]);
    for (const cell of own) cells[cell] = shape;
    return fits;
  };
  if (!put("C", Number.parseInt(code[0], 16))) return bad;
  let bits = Number.parseInt(code.slice(1).padEnd(8, "0"), 16);
  for (let cell = 0; cell < CELLS; cell++) {
    if (cells[cell]) continue;
    const shape = ([undefined, "H", "V", "S"] as const)[bits >>> 30];
    bits <<= 2;
    if (!shape) cells[cell] = ".";
    else if (!put(shape, cell)) return bad;
  }
  return bits ? bad : { value: inRowsOf(WIDTH, cells) };
}
