import { count, list } from "./board.ts";

const plural = (digits: string, one: string) => `${digits} ${digits === "1" ? one : `${one}s`}`;

/** The map of a puzzle. A `place` is a hall or the exit, as `hall` and `exit` give them. */
export const map = {
  see: "See its map",
  openWhole: "Explore the map",
  drawing: "Drawing the map…",
  ready: "The map is ready.",
  idea: (hero: string): string =>
    `In each hall the other pieces can shuffle about. To go through a door, ${hero} must move. A road that looks short may still take many moves.`,
  mirrored: "A position and its mirror image are in the same hall.",
  hall: (number: number): string => `Hall ${number}`,
  exit: "the exit",
  start: "Start",
  here: "You are here",
  deadEnd: "Dead end",
  legend: {
    shortest: "The shortest road",
    played: "Your road, and your moves in each hall",
    onward: "Your shortest way from here",
    lane: "Into a dead end",
    must: "A door that every way out needs",
  },

  youAreIn: (place: string, toGo: string): string => `You are in ${place}, ${toGo} from the exit.`,
  youAreInPlain: (place: string): string => `You are in ${place}.`,
  youAreOut: "You have reached the exit.",
  nowIn: (place: string): string => `On the map: ${place}.`,
  shortest: (places: string[], moves: string): string => `The shortest road takes ${moves}, through ${list(places)}.`,
  yourRoad: (places: string[], isCut: boolean): string => `Your road: ${isCut ? "…, " : ""}${places.join(", ")}.`,
  spentInDeadEnd: (moves: string, place: string): string => `You spent ${moves} in a dead end, ${place}.`,
  lostIn: (moves: string, place: string, lost: string): string =>
    `You spent ${moves} in ${place}, and that made your way out ${lost} longer.`,
  onward: (places: string[]): string => `From where you are now, the shortest way goes through ${list(places)}.`,
  showWayOn: "Show me the way on",
  spent: (moves: number): string => count(moves, "move"),
  keptToRoad: "You have lost no moves in any hall.",
  mustPassDoor: (from: string, to: string): string => `Every way out passes through the door from ${from} to ${to}.`,
  mustPass: (places: string[]): string => `Every way out passes through ${list(places)}.`,
  noExit: "This maze has no exit: the puzzle has no solution.",

  holds: (positions: string): string => `It holds ${plural(positions, "position")}.`,
  fromHere: (moves: string): string => `From the one in the picture, the exit is ${moves} away.`,
  fromYours: (moves: string): string => `The picture shows your board, ${moves} from the exit.`,
  isStart: "This is the start.",
  isOnRoad: "It is on the shortest road.",
  isDeadEnd: "It is a dead end.",
  isExit: "The puzzle is solved here.",
  playHere: "Play from here",
  doors: "Doors",
  doorTo: (place: string): string => `To ${place}`,
  doorsTo: (places: string[]): string => `Doors to ${list(places)}.`,
  leads: { nearer: "The best way on.", round: "Another way.", back: "The way back.", deadEnd: "A dead end." },
  doorIn: (moves: number): string => `It takes ${count(moves, "move")} to get there.`,
  thenToGo: (moves: number): string => `The exit is then ${count(moves, "move")} away.`,
  watch: "Watch",
  playBeyond: "Play from there",
  way: (from: string, to: string): string => `From ${from} to ${to}`,
  backToMap: "Back to the map",
  everyHall: "Every hall",

  counts: "In numbers",
  positions: (digits: string): string => `${plural(digits, "position")} can be reached.`,
  overPositions: (digits: string): string => `More than ${digits} positions can be reached.`,
  solutions: (digits: string): string =>
    `There ${digits === "1" ? "is" : "are"} ${plural(digits, "shortest solution")}.`,
  won: (won: string, onShortest: string): string =>
    `Of the positions, ${won} ${won === "1" ? "is" : "are"} won, and ${onShortest} lie on a shortest solution.`,
  rooms: (rooms: string, doors: string): string =>
    `The maze has ${plural(rooms, "room")} and ${plural(doors, "door")}. Positions are in the same room if you can go between them without using a door. A hall is a large room, with the small ones near it.`,
  furthest: (moves: string): string => `Play the furthest position (${moves})`,
  tooLarge: (most: string): string => `This puzzle has more than ${most} positions, which is too many to map.`,
  manyPieces:
    "This puzzle has no map. A map follows one piece to its place, and this goal is not about one piece alone.",
  alreadyOut: "This board is already solved, so there is no road to draw.",
};
