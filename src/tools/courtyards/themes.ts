/** What the puzzles of one row of the shelf may be made of. Shapes are drawn as rows, with "#" for a cell. */
export interface Theme {
  /** One for each puzzle, rising. */
  pars: number[];
  sizes: [width: number, height: number][];
  /** The least and the most. Each wall is mirrored, so a tray has up to twice as many. */
  walls: [number, number];
  gaps: [number, number];
  /** The goal's piece is one of these. */
  heroes: string[];
  /** Every puzzle has one of these. */
  featured: string[];
  others: string[];
  /** The share of the trials in which two pieces must change places. */
  swaps: number;
  trials: number;
}

const SQUARE = "##/##";
const PLAIN = ["#", "##", "#/#", "##", "#/#"];
const LONG = ["###", "#/#/#"];
const CORNERS = ["##/#.", "##/.#", "#./##", ".#/##"];

/** In the order of the catalogues' names for them. */
export const THEMES: readonly Theme[] = [
  {
    pars: [5, 5, 6, 6, 7, 7, 8, 8, 9, 9],
    sizes: [
      [4, 4],
      [4, 3],
      [3, 4],
      [5, 3],
      [5, 4],
      [4, 5],
    ],
    walls: [0, 0],
    gaps: [2, 4],
    heroes: [SQUARE],
    featured: [],
    others: PLAIN,
    swaps: 0,
    trials: 1500,
  },
  {
    pars: [10, 10, 11, 11, 12, 12, 13, 13, 14, 14],
    sizes: [
      [4, 5],
      [5, 4],
      [5, 5],
      [6, 4],
      [4, 6],
    ],
    walls: [1, 3],
    gaps: [3, 5],
    heroes: [SQUARE],
    featured: [],
    others: PLAIN,
    swaps: 0,
    trials: 2500,
  },
  {
    pars: [15, 15, 16, 16, 17, 17, 18, 19, 20, 21],
    sizes: [
      [4, 5],
      [5, 4],
      [5, 5],
      [6, 4],
      [5, 6],
    ],
    walls: [0, 2],
    gaps: [3, 5],
    heroes: [SQUARE],
    featured: LONG,
    others: [...PLAIN, ...LONG],
    swaps: 0,
    trials: 4000,
  },
  {
    pars: [22, 23, 24, 25, 26, 27, 28, 29, 30, 31],
    sizes: [
      [4, 5],
      [5, 4],
      [5, 5],
      [6, 4],
      [4, 6],
    ],
    walls: [0, 2],
    gaps: [3, 5],
    heroes: [SQUARE, SQUARE, SQUARE, SQUARE, ...CORNERS],
    featured: CORNERS,
    others: [...PLAIN, "#", ...CORNERS],
    swaps: 0,
    trials: 5000,
  },
  {
    pars: [32, 33, 34, 35, 36, 38, 40, 42, 44, 46],
    sizes: [
      [4, 4],
      [5, 3],
      [4, 5],
      [5, 4],
      [6, 4],
      [5, 5],
    ],
    walls: [0, 2],
    gaps: [2, 5],
    heroes: [SQUARE, SQUARE, "##", "#/#"],
    featured: [],
    others: [...PLAIN, ...PLAIN, "#", ...CORNERS],
    swaps: 1,
    trials: 8000,
  },
  {
    pars: [50, 55, 60, 65, 70, 76, 82, 88, 94, 100],
    sizes: [
      [5, 5],
      [6, 4],
      [4, 6],
      [5, 6],
      [6, 5],
    ],
    walls: [1, 3],
    gaps: [3, 5],
    heroes: [SQUARE],
    featured: CORNERS,
    others: [...PLAIN, ...PLAIN, "#", "#", ...LONG, ...CORNERS],
    swaps: 0.3,
    trials: 20_000,
  },
];
