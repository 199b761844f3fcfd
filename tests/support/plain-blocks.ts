// Block puzzles on plain text, sharing no code with the product. A position is its start grid, such as "AA./B#.".

export const PENNANT = "AABB/AACC/DE../FGHH/FGII to ..../..../..../AA../AA..";
/** It has a wall, a corner piece, and a gate at the side. Its par is 2. */
export const NOOK = "AA.B/AABB/#C../##.. to ..AA/..AA/#.../##..";
/** Twenty-five single squares must turn round in a nearly full tray, which no search finishes. */
export const VAST = "ABCDEF/GHIJKL/MNOPQR/STUVWX/YZ###. to ZYXWVU/TSRQPO/NMLKJI/HGFEDC/AB###.";
/** Far too many positions to list, but easy to solve. */
export const OPEN =
  "AAB.CC.D/AABB.C.D/.EE.FF../G.E.FHH./GG.I..H./.JJII.KK/LL..MM.K/L.NN.M.. to ......../......../......../......../......../......../......AA/......AA";

const cellsOf = (grid, letter) => [...grid].flatMap((symbol, i) => (symbol === letter ? i : []));
const lettersOf = (grid) => [...new Set(grid.replace(/[./#]/g, ""))];
const shapeOf = (grid, letter) =>
  cellsOf(grid, letter)
    .map((cell, _, [first]) => cell - first)
    .join();

function stepped(grid, letter, by) {
  const cells = cellsOf(grid, letter);
  if (!cells.every((cell) => grid[cell + by] === "." || grid[cell + by] === letter)) return undefined;
  return [...grid].map((symbol, i) => (cells.includes(i - by) ? letter : symbol === letter ? "." : symbol)).join("");
}

/** Each position one move or one step away, with the letter that moved. */
export function neighbours(grid, unit = "moves") {
  const row = `${grid}/`.indexOf("/") + 1;
  return lettersOf(grid).flatMap((letter) => {
    const found = new Set([grid]);
    for (const from of unit === "moves" ? found : [grid])
      for (const by of [-row, row, -1, 1]) found.add(stepped(from, letter, by) ?? grid);
    return [...found].slice(1).map((next) => ({ next, letter }));
  });
}

export function isSolved(grid, goal) {
  return lettersOf(goal).every((symbol) => {
    const cells = cellsOf(goal, symbol);
    const there = grid[cells[0]];
    const isRight = symbol === symbol.toUpperCase() ? there === symbol : /[A-Z]/.test(there);
    return isRight && cellsOf(grid, there).join() === cells.join();
  });
}

/** The same for positions that differ only by exchanging pieces which the goal does not tell apart. */
export function keyOf(grid, goal) {
  const place = (letter) => `${goal.includes(letter) ? letter : shapeOf(grid, letter)}@${grid.indexOf(letter)}`;
  return lettersOf(grid).map(place).join(" ");
}

/** Every position that can be reached, by key, with its distance from the start. Undefined if there are over `most`. */
export function explore(text, unit = "moves", most = Number.POSITIVE_INFINITY) {
  const [start, goal] = text.split(" to ");
  const found = new Map([[keyOf(start, goal), { grid: start, depth: 0, won: isSolved(start, goal) }]]);
  for (const { grid, depth } of found.values()) {
    for (const { next } of neighbours(grid, unit)) {
      const key = keyOf(next, goal);
      if (!found.has(key)) found.set(key, { grid: next, depth: depth + 1, won: isSolved(next, goal) });
    }
    if (found.size > most) return undefined;
  }
  return found;
}

export const fewest = (positions) => [...positions.values()].find(({ won }) => won)?.depth;

/** A random puzzle. Its goal shows some pieces where a random walk left them, or else one piece anywhere at all. */
export function randomPuzzle(random, largest = 5) {
  const below = (n) => Math.floor(random() * n);
  const [width, height] = [1 + below(largest), 2 + below(largest - 1)];
  const row = width + 1;
  const cells = [...Array(height).fill(".".repeat(width)).join("/")];
  const free = () => cellsOf(cells.join(""), ".");
  const gaps = 1 + below(3);
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  for (let walls = below(3); walls > 0 && free().length > gaps + 1; walls--) cells[free()[below(free().length)]] = "#";
  do {
    const [letter] = letters.splice(below(letters.length), 1);
    const piece = [free()[below(free().length)]];
    cells[piece[0]] = letter;
    for (let more = below(largest); more > 0 && free().length > gaps; more--) {
      const next = piece[below(piece.length)] + [-row, row, -1, 1][below(4)];
      if (cells[next] === ".") cells[piece[piece.push(next) - 1]] = letter;
    }
  } while (free().length > gaps && letters.length > 0);

  const start = cells.join("");
  const [first] = lettersOf(start);
  const alone = random() < 0.3;
  let end = alone ? start.replace(/[A-Z]/g, (letter) => (letter === first ? letter : ".")) : start;
  for (let i = 0; i < 60; i++) {
    const ways = neighbours(end, "steps");
    end = ways[below(ways.length)]?.next ?? end;
  }
  const marks = new Map(
    lettersOf(end).map((letter, i) => [letter, [letter, letter.toLowerCase(), ".", "."][below(i ? 4 : 2)]]),
  );
  return `${start} to ${end.replace(/[A-Z]/g, (letter) => marks.get(letter))}`;
}
