import type { Direction } from "../../board/direction.ts";
import { list } from "./board.ts";

const BESIDE: Record<Direction, string> = { U: "above", D: "below", L: "left of", R: "right of" };

/** Block puzzles with another tray, other shapes or another goal. */
export const blocks = {
  wall: "Wall",
  cells: list,
  anyLike: (shape: string): string => `any ${shape.replace(/^[A-Z](?!-)/, (first) => first.toLowerCase())}`,
  exitAt: (side: Direction, cells: string): string => `The exit is ${BESIDE[side]} ${cells}.`,
  toExit: (letter: string): string => `Bring the red piece, ${letter}, to the exit.`,
  toPlace: (letter: string): string => `Bring the red piece, ${letter}, to the marked place.`,
  likePicture: "Slide the pieces until they stand as in the picture.",
  onTheWay: "This is only a stop on the way to the goal.",
  noPar: "No solution found",
  someMoves: (shown: number, all: number): string => `These are the shortest ${shown} of ${all} moves.`,

  world: "Classics from round the world",
  courtyards: "Courtyards",
  courtyardsIntro: "New trays, new shapes and new goals. Each group brings in one new thing.",
  themes: ["Another exit", "Walls", "Long pieces", "Corners", "Changing places", "All together"],
  more: "Other trays and shapes",
  by: (author: string, year: number): string => `${author}, ${year}`,
  alsoCalled: (name: string): string => `Here it is called “${name}”, after its Chinese name.`,
  history: {
    pennant: [
      "Lewis W. Hardy",
      "It was sold in America as a race for the baseball pennant. Later it filled the shops as Dad’s Puzzler.",
    ],
    "mas-puzzle": [
      "C. L. A. Diamond",
      "Ma and her boy are two corner pieces, far apart. Bring them together at the top, where they make a rectangle.",
    ],
    "lodging-house": [
      "Henry Dudeney",
      "Six small rooms hold five large pieces of furniture. The piano, P, and the bookcase, B, must change rooms.",
    ],
    "moving-day": [
      "Sam Loyd",
      "A family has moved into a flat with hardly room to turn. Loyd and Dudeney were rivals, and their puzzles are twins.",
    ],
    "ane-rouge": [
      "Traditional",
      "In France the big piece is a red donkey, and in China it is Cao Cao. J. H. Fleming applied to patent a near copy that year.",
    ],
    century: [
      "John H. Conway",
      "Conway looked for a harder puzzle in the same tray. Its name comes from its length, about a hundred moves.",
    ],
    "century-and-a-half": [
      "John H. Conway",
      "It starts as Century does, and must end with the whole pattern upside down. That takes half as long again.",
    ],
  } as Record<string, [author: string, history: string]>,

  editor: {
    tool: "Tool",
    tools: { piece: "Piece", wall: "Wall", move: "Move", erase: "Erase", goal: "Goal" },
    how: {
      piece: "Choose cells that touch, or draw over them, to make one piece.",
      wall: "Choose a cell to build a wall, or to take one down.",
      move: "Choose a piece, and then its new place.",
      erase: "Choose a piece or a wall to remove it.",
      goal: "Choose a piece, and then the place that it must reach.",
    },
    picked: {
      piece: (piece: string): string => `${piece}: choose a cell beside it to add to it, or “New piece”.`,
      move: (piece: string): string => `${piece}: choose its new place.`,
      goal: (piece: string): string => `${piece}: choose the place that it must reach.`,
    },
    newPiece: "New piece",
    noGoal: "There is no goal yet. When the pieces are in, choose the Goal tool.",
    tray: "Tray",
    resize: "Change size",
    resized: (width: number, height: number): string => `The tray is now ${width} wide and ${height} high.`,
    goal: "Goal",
    drop: "Remove",
    loosen: "Any of this shape",
    tighten: "Only this piece",
    simple: "Classic pieces only",
    goalIs: (goal: string): string => `The goal: ${goal}`,
    known: (name: string, par: string): string => `But this is the start of ${name}, whose own goal takes ${par}.`,
    useGoal: (name: string): string => `Use the goal of ${name}`,
  },
};
