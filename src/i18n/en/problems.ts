import type { ProblemSentences } from "../sentences.ts";
import { count, name, WAYS } from "./board.ts";

const BROKEN = {
  C: "Cao Cao (C) needs a square of four cells",
  H: "A lying general (H) needs two cells side by side",
  V: "A standing general (V) needs two cells, one above the other",
};

export const problems: ProblemSentences = {
  edge: ({ piece, direction }) => `${name(piece)} cannot go ${WAYS[direction]}: that is the edge of the tray.`,
  wall: ({ piece, direction }) => `${name(piece)} cannot go ${WAYS[direction]}: a wall is in the way.`,
  blocked: ({ piece, direction, by }) => `${name(piece)} cannot go ${WAYS[direction]}: blocked by ${name(by)}.`,
  stuck: ({ piece }) => `${name(piece)} is blocked, with no gap to slide into.`,
  emptyCell: ({ cell }) => `${cell} is empty. Choose a piece.`,
  wallCell: ({ cell }) => `${cell} is a wall.`,
  outOfReach: ({ piece, cell }) => `${name(piece)} cannot reach ${cell}.`,
  noTile: ({ direction }) => `No tile can slide ${WAYS[direction]}: the gap is at the edge.`,
  noSuchCell: ({ cell }) => `This board has no cell “${cell}”.`,

  nothingToUndo: () => "Nothing to undo.",
  nothingToRedo: () => "Nothing to redo.",
  alreadyWon: () => "This game is already won. “Play again” starts a new one.",
  movesAfterWin: ({ number }) => `The board is solved before move ${number} ends. Leave out what follows the win.`,
  tooManySteps: ({ limit }) => `A game holds at most ${limit} steps. Undo or restart to carry on.`,

  noSolution: () => "This board has no solution: no moves can bring Cao Cao to the exit.",
  noWayToGoal: () => "This board has no solution: no moves can reach its goal.",
  noMap: () => "Maps are for whole Huarong Dao puzzles. A number board or an exercise has none.",
  noSuchHall: ({ text, last }) => `This map has no hall “${text}”. Its places are numbered from 1 to ${last}.`,
  noSuchDoor: ({ text }) => `This hall has no door to “${text}”.`,
  noneFound: () => "No solution was found. This puzzle is too large to search to the end, so it may still have one.",
  noHelp: () => "Your teacher has turned off hints, solutions, maps and reviews until the puzzle is solved.",
  timeUp: () => "Your time for this round is up.",
  roundUnderWay: () => "That must wait until the round is over.",
  badLength: ({ least, most }) => `A fresh board can take from ${least} to ${most} moves.`,
  noHint: () => "There is no hint to play. Ask for one first.",
  solverBusy: () => "The coach is busy just now. Please try again in a moment.",

  badMove: ({ text, example }) => `“${text}” is not a move. Moves look like ${example}.`,
  inMove: ({ number, text, cause }) => `Move ${number} (${text}) is impossible, so none was played. ${cause}`,
  gapMoves: ({ text, cause }) =>
    `${cause} These work as the gap’s moves, but here a move is the way the tile goes. Swap U with D and L with R: ${text}`,
  emptyCommand: () => "Type a move or a command first. “help” lists them.",
  unknownCommand: ({ text, example }) => `“${text}” is not a move or a command. Try ${example}, or “help”.`,
  noSuchPiece: ({ text }) => `No piece on this board is called “${text}”.`,
  noSuchRow: ({ row, rows }) => `There is no row ${row}: the rows are 1 to ${rows}.`,
  noSuchColumn: ({ text, last }) => `There is no column ${text}: the columns are a to ${last}.`,

  noBoard: () => "No board was given.",
  alreadySolved: () => "This board is already solved.",
  badBoard: ({ text }) => `“${text}” is not a board. Boards look like VCCV/VCCV/VHHV/VSSV/S..S or 1 2 3/4 5 6/7 0 8.`,
  rowCount: ({ rows }) => `A Huarong Dao board has 5 rows, and this one has ${rows}.`,
  rowLength: ({ row, length, expected }) =>
    `Row ${row} of the board has ${count(length, "cell")}, but needs ${expected}.`,
  badSymbol: ({ text, row }) => `“${text}” in row ${row} is not a piece. Use C, H, V and S, and a dot for a gap.`,
  brokenPiece: ({ shape, cell }) => `${BROKEN[shape]}, and the one at ${cell} is incomplete.`,
  caoCaoCount: ({ count }) =>
    count ? `A board has one Cao Cao, and this one has ${count}.` : "The board has no Cao Cao: add one.",
  tooFewGaps: ({ count }) => `A board needs at least two gaps, and this one has ${count || "none"}.`,
  badSize: ({ text }) => `“${text}” is not a size we have. Number boards have 2 to 10 rows and columns, as in 4x4.`,
  badTile: ({ text, row, highest }) =>
    `“${text}” in row ${row} is not a tile. This board takes 1 to ${highest}, and 0 for the gap.`,
  repeatedTile: ({ tile, row, missing }) =>
    `${tile ? `Tile ${tile}` : "The gap"} appears again in row ${row}, and ${missing ? `tile ${missing}` : "the gap"} is missing.`,
  oddShape: ({ text, row, cells }) =>
    `The ${cells} cells marked “${text}”, from row ${row}, are not one piece. A piece is 1×1, 1×2, 2×1 or 2×2, with a letter of its own. Other shapes need a goal too: START to GOAL.`,
  badCode: ({ text }) => `“${text}” looks like a common code, but its pieces do not fit the board.`,
  shortCode: ({ text }) => `“${text}” is too short to be a board. If it is a common code, write 0x${text}.`,
  halfPiece: ({ text, row }) => `“${text}” in row ${row} looks like part of a piece, but the rest is not beside it.`,
  unplacedGap: ({ row }) =>
    `Row ${row} of the board is short, and its columns do not show where the gap is. Write 0 for each gap.`,
  otherSize: ({ stated, found }) => `The size given is ${stated}, but the board is ${found}.`,
  otherProgram: () =>
    "This looks like another program’s file. Give just the cells: five rows of four, as in VCCV/VCCV/VHHV/VSSV/S..S, rows of numbers, as in 1 2 3/4 5 6/7 0 8, or a start and its goal, as in AB./#C. to ..A/#...",
  severalBoards: ({ boards }) => `This could be ${boards.length} different boards. Choose the one that you mean.`,
  gapAnywhere: ({ row }) =>
    `Row ${row} of the board is short, and its columns do not show where the gap is. Choose the board that you mean.`,
  rowOrCaption: ({ text, cause }) =>
    `“${text}” could be a row, so it was read as one. ${cause} If it is only a title or a note, choose the board without it.`,
  notSquare: ({ count }) => `${count} numbers do not make a square board. Put each row on a line of its own.`,
  tileCount: ({ count, expected }) => `A board of that size has ${expected} cells, and this one lists ${count}.`,
  trayTooLarge: ({ width, height, most }) =>
    `This tray has ${width} columns and ${height} rows. The most is ${most} of each.`,
  tooManyPieces: ({ count, most }) => `A board has at most ${most} pieces, and this one would have ${count}.`,
  unevenRow: ({ grid, row, length, expected }) =>
    `Row ${row} of the ${grid} has ${count(length, "cell")}, but the others have ${expected}. Write a dot for each gap.`,
  notAPiece: ({ grid, text, row }) =>
    `“${text}” in row ${row} of the ${grid} is not a piece. Use a letter for each piece, a dot for a gap and # for a wall.`,
  splitPiece: ({ text, cell }) =>
    `The “${text}” at ${cell} is not joined to the other cells marked “${text}”. Give each piece a letter of its own.`,
  goalSize: ({ start, goal }) => `The start is ${start}, but the goal is ${goal}. They must be the same size.`,
  goalWalls: ({ cell }) => `The start and the goal must have the same walls, but they differ at ${cell}.`,
  unknownInGoal: ({ text, cell }) => `The goal has “${text}” at ${cell}, but the start has no such piece.`,
  goalShape: ({ text, cell }) =>
    `The “${text}” at ${cell} in the goal is not the shape of that piece in the start. Pieces cannot turn.`,
  tooManyInGoal: ({ text, count }) => `The goal asks for more pieces shaped like “${text}” than the start’s ${count}.`,
  noPieces: () => "The tray has no pieces yet.",
  noGoal: () => "This board has no goal yet. Place one in the editor, or write it after the board: START to GOAL.",
  noGaps: () => "This board has no gap, so nothing can move.",
  badTray: ({ most }) => `A tray has from 1 to ${most} columns and rows.`,
  noRoomFor: ({ piece, cell }) => `There is no room for ${name(piece)} at ${cell}.`,
  cutOff: ({ piece }) => `${name(piece)}, or its goal, would not fit a tray of that size. Move or remove it first.`,
  cellTaken: ({ piece, cell }) => `${name(piece)} is on ${cell}. Move or remove it first.`,
  wantedByGoal: ({ piece, cell }) => `The goal needs ${cell} for ${name(piece)}. Change the goal first.`,
  noRoom: ({ shape, cell }) =>
    `There is no room for ${{ C: "Cao Cao", H: "a lying general", V: "a standing general", S: "a soldier" }[shape]} at ${cell}.`,
  oddPermutation: ({ a, b, turned }) =>
    `This board cannot be solved for our goal, which has the gap last. ${
      turned
        ? `It can be for the goal with the gap first. Turned round and renumbered, that same puzzle is ${turned}. Or exchange`
        : "Sliding never changes its parity, which is odd: at best it ends with two tiles swapped. Exchange"
    } any two tiles, such as ${a} and ${b}, and it becomes solvable.`,
};
