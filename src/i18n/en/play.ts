import type { Unit } from "../../puzzles/puzzle.ts";
import { count } from "./board.ts";

const amount = (n: number, unit: Unit): string => count(n, unit === "moves" ? "move" : "step");
const counts: [Unit, string][] = [
  ["moves", "Moves"],
  ["steps", "Steps"],
];

/** The wording that differs between the two puzzles. */
export const puzzles = {
  klotski: {
    title: "Huarong Dao",
    menuTitle: "Klotski levels",
    blurb: "Klotski: lead Cao Cao to the exit.",
    aim: "Bring Cao Cao down to the exit.",
    howToMove: "Tap or drag a piece to move it.",
    untitled: (_width: number, _height: number): string => "A custom board",
    counts,
    countsHelp: "A step is one cell. A move is all of one piece’s steps in a row.",
    amount,
    examples: "b4DR (a cell, then U, D, L or R for each step), cao cao down, where guan yu",
  },
  numbers: {
    title: "Number Huarong Dao",
    menuTitle: "The 15-puzzle, from 3×3 to 10×10",
    blurb: "The 15-puzzle: put the numbers in order.",
    aim: "Put the numbers in order.",
    howToMove: "Tap a tile in line with the gap.",
    untitled: (width: number, height: number): string => `Numbers ${width}×${height}`,
    counts,
    countsHelp: "A step is one tile. A move is all the steps made one way in a row.",
    amount,
    examples: "R2DLU (the way the tiles go: U, D, L or R, with a count), 7 left, where 7",
  },
};

export const play = {
  status: "Status",
  time: "Time",
  controls: "Controls",
  toBoard: "To the board",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  newDeal: "New deal",
  undoesDeal: "Undo brings back your last board.",

  moved: (move: string): string => `${move}.`,
  undone: (move: string): string => `Undone: ${move}.`,
  redone: (move: string): string => `Redone: ${move}.`,
  selected: (piece: string, gaps: string[]): string =>
    `${piece} selected. Choose a gap${gaps.length ? `: ${gaps.join(" or ")}` : ""}.`,
  released: (piece: string): string => `${piece} let go.`,
  played: (moves: number): string => `Played ${count(moves, "move")}.`,
  restarted: "Back to the start.",
  /** What is shown in place of a sentence that names cells. */
  shown: {
    selected: "Where to? Tap a marked gap.",
    emptyCell: "That is a gap. Tap a piece.",
    outOfReach: (piece: string): string => `${piece} cannot get there.`,
  },
  total: (amount: string): string => `${amount}.`,
  won: "You won",
  wonIn: (amount: string): string => `You won in ${amount}!`,
  solved: "Solved",
  solvedIn: (amount: string): string => `Solved in ${amount}.`,
  nextLevel: "Next level",
  playAgain: "Play again",
  tryAgain: "Try again",
  goOn: (link: string): string => `To go on, Tab from the board to “${link}”.`,
  stale: "That page was out of date, so nothing was changed. This is the current board.",
  restored: "The game is back as it was before the restart.",
  solvedHere: "Solved!",
  notSaved: "Not saved yet. Waiting for the connection.",
  notCounted: "Not saved yet. The race’s clock runs until the connection is back.",
  mustWait: "The board must wait for the connection before it can go on.",
  cannot: "That cannot be done.",
  lost: (moves: string): string => `${moves} ${moves === "1" ? "move" : "moves"} could not be kept in this game.`,
  keepInCopy: "Keep them in a copy",
  dismiss: "Never mind",

  watching: "You are watching someone else’s game. To play on from here, take your own copy.",
  pauseUpdates: "Pause updates",
  updatesStopped: "Updates have stopped, since nothing has changed for a while.",
  resumeUpdates: "Resume updates",
  takeCopy: "Carry on in my own copy",
  /** For a link that holds someone else’s moves. */
  friend: {
    gotThisFar: (amount: string): string => `Your friend got this far, in ${amount}.`,
    playOn: (restart: string): string => `Play on from here, or press “${restart}”.`,
    solved: (amount: string): string => `Your friend solved this in ${amount}.`,
    tryIt: "Try it yourself",
    begun: "Friend’s start",
  },

  panels: { coach: "Help me", more: "More" },
  parts: {
    moves: "Possible moves",
    reading: "Row by row",
    history: "History",
    links: "Links",
    keys: "Keys",
  },
  noMoves: "None.",
  commandLabel: "Type a command",
  commandPrompt: "help",
  timeIs: (time: string, counts: string[]): string => `Time ${time}, ${counts.join(", ")}.`,
  send: "Go",
  help: (examples: string): string =>
    `Try ${examples}, undo, redo, restart, hint, teach, play, board, row 3, column a, gaps, moves, last, time or help.`,
  noHistory: "No moves yet.",
  wholeHistory: "All moves",
  moveText: "As move text",

  keys: {
    intro: "While the board has focus:",
    arrows: "Arrows",
    shiftArrows: "Shift + arrows",
    explore: "Look around the board",
    slide: "Slide",
    enter: "Choose a piece or a gap",
    gaps: "Where the gaps are",
    next: "Next piece that can move",
    goTo: (piece: string): string => `Go to ${piece}`,
    last: "The last result again",
    arrowsSlide: "Arrows slide, and Shift with an arrow looks around.",
    arrowsLook: "Arrows look around, and Shift with an arrow slides.",
    short: "Question mark lists the keys.",
    unknown: "That key does nothing here. Question mark lists the keys.",
    does: (key: string, meaning: string): string => `${key}: ${meaning}.`,
  },
};

/** What the command box understands. Patterns see lower-case text with no spaces or punctuation. */
export const commands = {
  keywords: {
    undo: ["undo", "back"],
    redo: ["redo"],
    restart: ["restart", "reset"],
    hint: ["hint"],
    teach: ["teach", "teach me"],
    solution: ["solution", "solve"],
    review: ["review"],
    par: ["par"],
    board: ["board"],
    gaps: ["gaps", "gap", "the gap", "empty"],
    help: ["help"],
    play: ["play", "play it", "make the move"],
    moves: ["moves", "possible moves"],
    time: ["time", "clock"],
    standings: ["standings", "places", "ranking"],
    last: ["last", "repeat"],
  },
  directions: { U: ["up"], D: ["down"], L: ["left"], R: ["right"] },
  soldier: ["soldier", "soldiers"],
  row: [/^row(\d{1,3})$/],
  column: [/^col(?:umn)?([a-z]|\d{1,3})$/],
  destination: /(?:on)?to([a-j]\d\d?)(?:to[a-j]\d\d?)?(?:pushing[a-z]+?more)?(?:inplace)?$/,
  where: [/^where(?:is|are)?(.+)$/],
  filler: /^(?:move|slide)(?:tile)?|^tile|then|and\d+more|pushing[a-z]+?more/,
};
