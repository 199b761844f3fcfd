import { count } from "./board.ts";

/** Pasting a roster, checking it, and undoing it. */
export const roster = {
  heading: "Add pupils",
  label: "Paste your roster, one pupil a line",
  note: "Type names, or paste a whole spreadsheet. If anything is unclear, you are asked first. Pupils can also join by themselves.",
  add: "Add these pupils",

  added: (added: number, known: number): string =>
    `${added ? `${count(added, "pupil was", "pupils were")} added.` : "Nobody was added."}${known ? ` ${count(known, "was", "were")} already in the class.` : ""}`,
  read: (names: string[]): string =>
    `Added: ${names.join("; ")}. Each can join with their card, or by typing their name.`,
  undo: "Undo adding these pupils",
  undone: (stayed: number): string =>
    stayed
      ? `The paste was undone, except for ${count(stayed, "pupil who has", "pupils who have")} already arrived.`
      : "The paste was undone. The pupils that it added have been removed.",
  stayed: (names: string[]): string =>
    `Still in the class: ${names.join("; ")}. To remove one, choose their name in the table.`,

  check: "Check the roster",
  nobodyYet: (reason: string): string => `Nobody has been added yet. ${reason}`,
  doubts: {
    columns: "It is not clear which columns hold the names.",
    line: (line: number, text: string): string => `It is not clear whether line ${line} (${text}) is a pupil.`,
    namesakes: "A name that appears twice may be one pupil or two.",
    noneTicked: "Tick at least one column of names, and one row that has a name in it.",
    unpaired: "Tick one column of numbers for each list of names, or none at all.",
    longName: (line: number, text: string, most: number): string =>
      `The name on line ${line} (${text}) is too long: the most is ${most} characters. Change the pasted text, or untick that line.`,
    longNumber: (line: number, text: string, most: number): string =>
      `The number on line ${line} (${text}) is too long: the most is ${most} characters. Untick that column or that line.`,
    tooMany: (most: number): string => `A class can have ${most} pupils at most.`,
  },
  tickRows: "Tick the rows that are pupils.",
  tickBoth: "Tick the columns that hold names, any that hold seat or student numbers, and the rows that are pupils.",
  line: "Line",
  column: (number: number): string => `Column ${number}`,
  holds: { names: "Names", seats: "Numbers" },
  columnTick: (holds: string, number: number, cells: string[]): string =>
    `${holds} in column ${number}: ${cells.join("; ")}`,
  lineTick: (line: number, text: string): string => `Line ${line}: ${text}`,
  severalColumns: "If you tick several columns of names, they are",
  layouts: {
    lists: "Different pupils, side by side",
    forwards: "Parts of one name, from left to right",
    backwards: "Parts of one name, from right to left",
  },
  namesakes: "Tick each one who is a different pupil",
  notThePupil: (line: number, text: string, name: string, number: string | null): string =>
    `${text} (line ${line}) is not the ${name}${number ? `, number ${number},` : ""} who is already in the class`,
  notARepeat: (line: number, text: string): string =>
    `${text} (line ${line}) is a second pupil of that name in this list`,
  aboutNamesakes:
    "A ticked pupil is added, with a number in their name to tell the two apart. An unticked one is not added again, and takes any number that this list gives them.",
  addTicked: "Add the ticked pupils",
  edit: "Change the pasted text",
};
