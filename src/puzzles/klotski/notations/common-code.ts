import type { Board } from "../../../board/board.ts";
import { gaps } from "../../../board/cells.ts";
import type { Result } from "../../../board/problem.ts";
import { inRowsOf } from "../../reading/cells.ts";
import type { Notation } from "../../reading/notation.ts";
import { fromRows, type Shape, WIDTH } from "../text.ts";
import { CELLS, covered } from "./grid.ts";

const CODE = /^(?:0x)?[\da-f]{1,9}$/i;

/**
 * The "common code" of dnomd343/klotski: a hex digit for Cao Cao's cell, then two bits for whatever starts at each
 * cell not yet covered. Trailing zeros may be left out.
 */
export const commonCode: Notation = {
  name: "commonCode",
  likeness: ({ line = "" }) => (CODE.test(line) ? (/\D/.test(line) ? 1 : 0.5) : 0),
  read({ line = "" }) {
    const board = decode(line.replace(/^0x/i, "").toUpperCase());
    if (!/^\d{1,8}$/.test(line)) return [board];
    // Almost any short number decodes to some board, so we accept one only if it fills the tray and cannot be tiles.
    const fillsTray = board.value && gaps(board.value).length <= 2;
    const mayBeTiles = [...line].sort().every((digit, i) => +digit === i);
    return [fillsTray && !mayBeTiles ? board : { problem: { code: "shortCode", text: line } }];
  },
};

function decode(code: string): Result<Board> {
  const bad: Result<Board> = { problem: { code: "badCode", text: code } };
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
  return bits ? bad : fromRows(inRowsOf(WIDTH, cells));
}
