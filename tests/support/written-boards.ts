import { seeded, shuffle } from "../../src/puzzles/random.ts";

// Writes random boards as other people do, without the reader's help.

const SHAPES = { C: [0, 1, 4, 5], H: [0, 1], V: [0, 4], S: [0] };
const PEOPLE = ["关羽", "張飛", "赵云", "馬超", "黄忠", "魏延", "姜维"];

const inRows = (width, cells) =>
  Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));

/** Each cell as its piece's shape and number, and which part of the piece it is. A gap is undefined. */
function randomTray(random) {
  const cells = new Array(20).fill(undefined);
  let piece = 0;
  const put = (shape, corner) => {
    const own = SHAPES[shape].map((offset) => corner + offset);
    const wraps = corner % 4 === 3 && "CH".includes(shape);
    if (wraps || own.some((cell) => cell > 19 || cells[cell])) return false;
    for (const [part, cell] of own.entries()) cells[cell] = { shape, piece, part };
    piece++;
    return true;
  };
  const anywhere = () => Math.floor(random() * 20);
  while (!put("C", anywhere()));
  const free = () => cells.filter((cell) => !cell).length;
  const gaps = random() < 0.7 ? 2 : 4;
  while (free() > gaps) put(free() - gaps > 1 ? "HHVVVS"[Math.floor(random() * 6)] : "S", anywhere());
  return cells;
}

/** Each gives a symbol for a cell. */
const TRAY_NOTATIONS = {
  shapes: () => (cell) => cell.shape,
  letters(_, random) {
    const letters = shuffle([..."ABCDEFGHIJKLMNPQRSTUVWYZ"], random);
    return (cell) => letters[cell.piece];
  },
  signs(_, random) {
    const signs = shuffle([..."!$%&+~§£¥αβγ★♠🐱🐶"], random);
    return (cell) => signs[cell.piece];
  },
  numbered: () => (cell) => `${cell.piece + 1}`,
  kinds: () => (cell) => `${"CHVS".indexOf(cell.shape) + 1}`,
  halves: () => (cell) => ({ C: "1111", H: "<>", V: "^v", S: "2" })[cell.shape][cell.part],
  spelt: (cells) => named(cells, (name, part) => name[part % 2]),
  surnames: (cells) => named(cells, (name) => name[0]),
  fullNames: (cells) => named(cells, (name) => name),
};

function named(cells, write) {
  const generals = [...new Set(cells.filter((cell) => cell && "HV".includes(cell.shape)).map(({ piece }) => piece))];
  return ({ shape, piece, part }) =>
    shape === "S" ? "卒" : write(shape === "C" ? "曹操" : PEOPLE[generals.indexOf(piece)], part);
}

function commonCode(cells) {
  const starts = cells.filter((cell) => !cell || (cell.part === 0 && cell.shape !== "C"));
  const bits = starts.map((cell) => ({ H: "01", V: "10", S: "11" })[cell?.shape] ?? "00").join("");
  const rest = Number.parseInt(bits.padEnd(32, "0"), 2).toString(16).padStart(8, "0");
  return cells.findIndex((cell) => cell?.shape === "C").toString(16) + rest;
}

const lines = (rows, between) => rows.map((row) => row.join(between)).join("\n");
const widest = (rows) => Math.max(...rows.flat().map((cell) => [...cell].length));
const padded = (rows) => rows.map((row) => row.map((cell) => " ".repeat(widest(rows) - [...cell].length) + cell));
const tight = (rows) => (widest(rows) > 1 ? " " : "");
const nested = (rows) => rows.map((row) => `[${row.join(", ")}]`);

/** Ways to lay rows of cells out. */
const LAYOUTS = {
  tight: (rows) => lines(rows, tight(rows)),
  spaced: (rows) => lines(rows, " "),
  aligned: (rows) => lines(padded(rows), " "),
  trimmed: (rows) => lines(padded(rows), " ").replace(/ +$/gm, ""),
  squeezed: (rows) => lines(rows, " ").replace(/ +/g, " ").replace(/^ | $/gm, ""),
  tabs: (rows) => lines(rows, "\t"),
  csv: (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\n"),
  slashes: (rows) => lines(rows, tight(rows)).replaceAll("\n", "/"),
  semicolons: (rows) => lines(rows, ",").replaceAll("\n", ";"),
  array: (rows) => `[${nested(rows).join(", ")}]`,
  assigned: (rows) => `board = [\n  ${nested(rows).join(",\n  ")},\n];`,
  strings: (rows) =>
    JSON.stringify(
      rows.map((row) => row.join(tight(rows))),
      null,
      2,
    ),
  joined: (rows) => `board = ${rows.map((row) => `"${row.join(tight(rows))}"`).join(" + ")};`,
  joinedLines: (rows) => rows.map((row) => `'${row.join(tight(rows))}\\n'`).join(" +\n"),
  markdown: (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n|---|---|\n"),
  ruled: (rows) => `┌──┬──┐\n${rows.map((row) => `│${row.join("│")}│`).join("\n├──┼──┤\n")}\n└──┴──┘`,
  flat: (rows) => `${rows[0].length}x${rows.length}:${rows.flat().join(",")}`,
};

const WRAPPINGS = {
  bare: (text) => text,
  windows: (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  titled: (text) => `My puzzle, number 7\n\n${text}`,
  shortTitle: (text) => `第一题\n${text}`,
  noted: (text) => `${text}\n\nSource: a book`,
  fenced: (text) => `\`\`\`\n${text}\n\`\`\``,
  sized: (text, rows) => `${rows.length} ${rows[0].length}\n${text}`,
};

/** A random board in every notation, layout and wrapping. `plain` text must be read or offered. */
export function* writtenBoards(seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const cells = randomTray(random);
  const tray = lines(
    inRows(
      4,
      cells.map((cell) => cell?.shape ?? "."),
    ),
    "",
  ).replaceAll("\n", "/");
  const width = pick([2, 3, 3, 4, 4, 5, 10]);
  const tiles = shuffle([...Array(width * pick([2, 3, 4, 5])).keys()], random);

  const grids = Object.entries(TRAY_NOTATIONS).map(([notation, symbolsFor]) => {
    const symbol = symbolsFor(cells, random);
    const symbols = cells.map((cell) => cell && symbol(cell));
    return { notation, board: tray, symbols: inRows(4, symbols) };
  });
  const numbers = lines(inRows(width, tiles), " ").replaceAll("\n", "/");
  grids.push({
    notation: "tiles",
    board: numbers,
    symbols: inRows(
      width,
      tiles.map((tile) => tile && `${tile}`),
    ),
  });

  for (const { notation, board, symbols } of grids) {
    for (const [layout, lay] of Object.entries(LAYOUTS)) {
      for (const [wrapping, wrap] of Object.entries(WRAPPINGS)) {
        const gap = pick([".", "0", "_", "空", "x", "一", " ", " "]);
        const rows = symbols.map((row) => row.map((cell) => cell || gap));
        const plain = gap !== " " && !(wrapping === "sized" && ["flat", "assigned", "joined"].includes(layout));
        yield { how: `${notation}, ${layout}, ${wrapping}`, text: wrap(lay(rows), rows), board, plain };
      }
    }
  }
  for (const text of [`0x${commonCode(cells)}`, commonCode(cells)]) {
    yield { how: "common code", text, board: tray, plain: text.startsWith("0x") };
  }
}
