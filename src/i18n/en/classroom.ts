import { count } from "./board.ts";

export const classroom = {
  // Making a class
  newClass: "Set puzzles for a class",
  intro: (puzzles: number, days: number): string =>
    `Choose up to ${puzzles} puzzles. Nobody needs an account, and the class lasts ${days} days.`,
  pick: "Tick some puzzles",
  dealtOnce: "One deal for everyone",
  ownPuzzles: "Or list your own, one a line",
  examples: "A level (heng-dao-li-ma, opening-12), a size (4x4), a board (VCCV/VCCV/VHHV/VSSV/S..S) or a link.",
  classTitle: "Name of the class (optional)",
  create: "Make the class",
  noPuzzles: "Choose at least one puzzle.",
  tooManyPuzzles: (given: number, most: number): string =>
    `That is ${given} puzzles, and a class can have ${most} at most.`,
  badLine: (line: number, text: string, reason: string): string => `Line ${line} (${text}): ${reason}`,
  untitled: (code: string): string => `Class ${code}`,

  // Joining
  join: "Join a class",
  code: "Class code",
  yourName: "Nickname or seat number",
  joinButton: "Join",
  teacherSees: "Your teacher will see this name and your games in the class.",
  noClass: (code: string): string =>
    `No class has the code “${code}”. Check it against the board: it has six letters and digits.`,
  noName: "Type a nickname or your seat number.",
  longName: (most: number): string => `That name is too long: the most is ${most} characters.`,
  nameTaken: (name: string): string =>
    `“${name}” is taken. Choose another name, or if it is yours, ask your teacher to release it.`,
  isLocked: "This class is locked: nobody new can join.",
  isFull: (most: number): string => `This class is full: it has ${most} pupils.`,
  notMe: "Not me",
  nextPuzzle: "Next puzzle",
  allPuzzles: "All the puzzles",

  // The projector and the worksheet
  projector: "Projector page",
  goTo: "Go to",
  andType: "and type the code",
  joined: (pupils: number): string => `${count(pupils, "pupil has", "pupils have")} joined.`,
  ranking: "Ranking",
  nobodyYet: "Nobody has solved a puzzle yet.",
  rank: (solved: number, overPar: number): string => `${solved} solved, ${overPar} over par`,
  worksheet: "Worksheet",
  nameLine: "Name ______________",
  myResult: "Mine ________",

  // The teacher's page
  teacherPage: "Teacher’s page",
  noTeacherPage:
    "There is no teacher’s page at this address. The link may be cut short, or the class deleted or expired.",
  secretLink: "Your secret link. Bookmark it: it is the only way back, and pupils must not see it.",
  download: "Results for Excel",
  progress: "Progress",
  pupil: "Pupil",
  states: { notStarted: "Not started", playing: "Playing", solved: "Solved" },
  stuck: "Playing, stuck?",
  mayBeStuck: (names: string[]): string => `May be stuck: ${names.join(", ")}.`,
  againstPar: (made: number, par: number): string => `${made} against ${par}`,
  toGo: (left: number, exact: boolean): string => `${exact ? "" : "about "}${left} to go`,
  measuring: "measuring…",
  manage: "Manage",
  release: "Release name",
  released: "released",
  away: "pressed “Not me”",
  remove: "Remove",
  confirmRemove: (name: string): string => `Remove ${name} and their games`,
  settings: "Settings",
  switches: { hints: "Allow hints and solutions", ranking: "Show a ranking", locked: "Lock the class to newcomers" },
  switched: (setting: string, on: boolean): string => `${setting}: ${on ? "on" : "off"}.`,
  did: {
    release: "The name is released: the next pupil to type it carries on.",
    remove: "The pupil has been removed.",
  },
  expires: (date: string): string => `This class and its games will be deleted on ${date}.`,
  deleteClass: "Delete the class",
  confirmDelete: "Delete every name and game for good",
  deleted: "The class has been deleted, with its names and games.",
  csvColumns: ["Name", "No.", "Puzzle", "State", "Moves", "Steps", "Par", "Par proved", "Seconds", "Helped", "To go"],
  yes: "Yes",
  no: "No",
};
