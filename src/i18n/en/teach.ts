import { list } from "./board.ts";

/** The coach that works stage by stage. */
export const teach = {
  button: "Teach me",
  stop: "Stop teaching",
  stopped: "The coach has stopped.",
  stageMet: "Well done, that goal is met!",
  lesson: "Lesson",
  bringHome: (tiles: string[]): string => `Bring ${list(tiles)} home${tiles.length > 1 ? " together" : ""}.`,
  put: (places: string[]): string => `Put ${list(places)}.`,
  on: (what: string, cells: string): string => `${what} on ${cells}`,
  gap: "the gap",
  inTheWay: (pieces: string[]): string => `In the way: ${list(pieces)}.`,
  takes: (amount: string): string => `It can be done in ${amount}.`,
  piece: (piece: string, cell: string): string => `Next, move ${piece}, on ${cell}.`,
  plainPiece: (cell: string): string => `Next, move the tile on ${cell}.`,
  /** What is shown in place of a sentence that names cells. */
  shown: {
    takes: (amount: string): string => `The next goal can be done in ${amount}.`,
    put: (names: string[]): string => `Bring ${list(names)} to the marked ${names.length > 1 ? "places" : "place"}.`,
    many: "Bring the pieces to the marked places.",
    piece: "Next, move the piece that is lit.",
  },
  anything: "anything",
  shapes: { C: "Cao Cao", H: "a lying general", V: "a standing general", S: "a soldier" } as Record<string, string>,
  stages: "Stages",
};
