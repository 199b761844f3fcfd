import { count } from "./board.ts";

export const sets = {
  newClass: "Set puzzles for a class",
  intro: (puzzles: number, days: number): string =>
    `Choose up to ${puzzles} puzzles now, and add more each week. Nobody needs an account, and the class is kept for ${days} days after its last use.`,
  classTitle: "Name of the class (optional)",
  create: "Make the class",

  // The list and the thumbnails
  list: "Puzzles, one a line, in order",
  examples:
    "A level (Opening 12), a size (4×4), a lesson (Move the gap), or a link to any puzzle on this site. You can also paste a board.",
  setTitle: "Name of this set (optional)",
  toEditor: "Make a puzzle of my own",
  pick: "Tick the puzzles that you want",
  shelf: "Puzzles to choose from",
  showShelf: "Show",
  suggested: "Good to start with",
  dealtOnce: "One deal for everyone",
  /** The line of a list that asks for such a board. */
  movesLine: (moves: number): string => `${moves} moves`,
  freshBoard: (amount: string): string => `A new board of ${amount}`,
  lessonOf: (exercises: number): string => `Lesson: ${count(exercises, "exercise")}`,
  famous: "Famous layouts (hard)",
  addByTyping: "Add a set by typing its puzzles",
  typeInstead: "Type a list instead",
  chosen: "Also chosen",

  // A class's sets
  heading: "Sets of puzzles",
  summary: (puzzles: number, hidden: boolean): string =>
    `${count(puzzles, "puzzle")}${hidden ? ", hidden from pupils" : ""}`,
  addSet: "Add a set",
  add: "Add the set",
  correct: "Edit",
  correctSet: "Edit a set",
  correcting:
    "A puzzle that stays keeps its number and its results. One that you take out loses its results, though pupils keep their points.",
  save: "Save the set",
  hide: "Hide",
  show: "Show",
  remove: "Remove this set",
  confirmRemove: "Remove the set and its results for good",

  cards: {
    title: "Cards to print",
    intro:
      "Print this page and cut along the lines. A card signs its pupil in on any device, so give each only their own.",
    none: "There are no pupils yet. Paste a roster on the teacher’s page.",
    missing: (pupils: number): string => `${count(pupils, "pupil has", "pupils have")} no code yet.`,
    make: "Make their codes",
    howTo: (address: string): string => `Scan this, or type the code at ${address}`,
    qr: (name: string): string => `QR code for ${name}`,
  },

  remember: {
    offer: "Remember this class on this browser",
    warning: (page: string): string =>
      `Only on a computer of your own: anyone who uses it will find this page under “${page}”.`,
    remember: "Remember",
    forget: "Forget",
    forgotten: "This browser has forgotten the class. Its secret link still works.",
    heading: "Your classes",
    another: "A new class",
  },
};
