// Plain ways with number boards, which share no code with the solver.

export function readTiles(text) {
  const rows = text.split("/").map((row) => row.split(" ").map(Number));
  return { size: { width: rows[0].length, height: rows.length }, tiles: rows.flat() };
}

function neighbours({ width, height }, cell) {
  const x = cell % width;
  const cells = [cell - width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell + width];
  return cells.filter((other) => other >= 0 && other < width * height);
}

/** The solved board after so many random steps, none of which undoes the last. */
export function scramble(size, steps, random) {
  const cells = size.width * size.height;
  const tiles = Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  for (let step = 0, gap = cells - 1, previous = -1; step < steps; step++) {
    const choices = neighbours(size, gap).filter((cell) => cell !== previous);
    const from = choices[Math.floor(random() * choices.length)];
    [tiles[gap], tiles[from]] = [tiles[from], 0];
    [previous, gap] = [gap, from];
  }
  return tiles;
}

/** Textbook IDA* with the Manhattan distance. */
export function plainShortest(size, start) {
  const { width } = size;
  const tiles = [...start];
  const around = tiles.map((_, cell) => neighbours(size, cell));
  const away = (tile, cell) =>
    Math.abs(((tile - 1) % width) - (cell % width)) +
    Math.abs(Math.floor((tile - 1) / width) - Math.floor(cell / width));
  let nodes = 0;
  function search(gap, previous, left, distance) {
    if (distance === 0) return true;
    for (const from of around[gap]) {
      if (from === previous) continue;
      nodes++;
      const tile = tiles[from];
      const next = distance + away(tile, gap) - away(tile, from);
      if (next >= left) continue;
      tiles[gap] = tile;
      if (search(from, gap, left - 1, next)) return true;
      tiles[from] = tile;
    }
    return false;
  }
  const distance = tiles.reduce((sum, tile, cell) => sum + (tile && away(tile, cell)), 0);
  let steps = distance;
  while (!search(start.indexOf(0), -1, steps, distance)) steps += 2;
  return { steps, nodes };
}
