// Plain implementations on board text, which share no code with the product.

export const HENG_DAO = "VCCV/VCCV/VHHV/VSSV/S..S";
const SIZES = { C: [2, 2], H: [2, 1], V: [1, 2], S: [1, 1] };
const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

function cellsOf(shape, x, y) {
  const [w, h] = SIZES[shape];
  if (x < 0 || y < 0 || x + w > 4 || y + h > 5) return undefined;
  return Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * 5 + x + (i % w));
}

/** Every [move text, board] one move (or one step) away. */
export function klotskiNeighbours(board, unit) {
  const found = [];
  const taken = new Set();
  for (let index = 0; index < board.length; index++) {
    const shape = board[index];
    if (!SIZES[shape] || taken.has(index)) continue;
    const [x, y] = [index % 5, Math.floor(index / 5)];
    const lifted = [...board];
    for (const cell of cellsOf(shape, x, y)) {
      taken.add(cell);
      lifted[cell] = ".";
    }
    const places = [[x, y, ""]];
    for (const [px, py, path] of places) {
      if (unit === "steps" && path) break;
      for (const way in WAYS) {
        const [nx, ny] = [px + WAYS[way][0], py + WAYS[way][1]];
        const cells = cellsOf(shape, nx, ny);
        if (!cells?.every((cell) => lifted[cell] === ".") || places.some(([a, b]) => a === nx && b === ny)) continue;
        places.push([nx, ny, path + way]);
        const next = [...lifted];
        for (const cell of cells) next[cell] = shape;
        found.push([`${"abcd"[x]}${y + 1}${path}${way}`, next.join("")]);
      }
    }
  }
  return found;
}

export function shortest(start, isGoal, neighbours) {
  const cameFrom = new Map([[start, null]]);
  for (const [board] of cameFrom) {
    if (isGoal(board)) {
      const path = [];
      for (let link = cameFrom.get(board); link; link = cameFrom.get(link[1])) path.unshift(link[0]);
      return path;
    }
    for (const [move, next] of neighbours(board)) if (!cameFrom.has(next)) cameFrom.set(next, [move, board]);
  }
  return undefined;
}

/** A shortest solution by hash-map search, as a list of moves; undefined if there is none. */
export function solveKlotski(board, unit = "moves") {
  return shortest(
    board,
    (text) => text.indexOf("C") === 16,
    (text) => klotskiNeighbours(text, unit),
  );
}

/** A shortest solution of a small number board, as a list of [direction, the cell of the tile that slides]. */
export function solveNumbers(board) {
  const width = board.split("/")[0].split(" ").length;
  const start = String.fromCharCode(...board.split(/[ /]/).map(Number));
  const goal = String.fromCharCode(...[...start].map((_, i) => (i + 1) % start.length));
  return shortest(
    start,
    (tiles) => tiles === goal,
    (tiles) => {
      const gap = tiles.indexOf("\0");
      return Object.entries(WAYS).flatMap(([way, [dx, dy]]) => {
        const [x, y] = [(gap % width) - dx, Math.floor(gap / width) - dy];
        if (x < 0 || x >= width || y < 0 || y * width >= tiles.length) return [];
        const next = [...tiles];
        [next[gap], next[y * width + x]] = [next[y * width + x], "\0"];
        return [[[way, `${"abcdefghij"[x]}${y + 1}`], next.join("")]];
      });
    },
  );
}

/** The textbook test, by counting inversions. */
export function solvableByInversions(board) {
  const rows = board.split("/").map((row) => row.split(" ").map(Number));
  const tiles = rows.flat().filter(Boolean);
  const inversions = tiles.reduce((sum, tile, i) => sum + tiles.slice(i).filter((later) => later < tile).length, 0);
  const rowsBelowGap = rows.length - 1 - rows.findIndex((row) => row.includes(0));
  return (inversions + (rows[0].length % 2 ? 0 : rowsBelowGap)) % 2 === 0;
}

/** For a Klotski move: the cell to click first, and a gap that then means its destination. */
export function clicksFor(board, move) {
  const after = klotskiNeighbours(board, "moves").find(([text]) => text === move)[1];
  const filled = [...after].flatMap((cell, i) => (cell !== "." && board[i] === "." ? [i] : []));
  // A piece that fills two gaps in a line is sent to the farther one.
  const gap = /[DR]$/.test(move) ? filled.at(-1) : filled[0];
  return { piece: move.slice(0, 2), gap: `${"abcd"[gap % 5]}${Math.floor(gap / 5) + 1}`, after };
}
