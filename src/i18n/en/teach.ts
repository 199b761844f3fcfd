const list = (tiles: string[]) => new Intl.ListFormat("en-GB").format(tiles);

/** The coach that works stage by stage. */
export const teach = {
  button: "Teach me",
  bringHome: (tiles: string[]): string => `Bring ${list(tiles)} home${tiles.length > 1 ? " together" : ""}.`,
  place: (tiles: string[]): string => `Put ${list(tiles)} on the marked ${tiles.length > 1 ? "cells" : "cell"}.`,
  moveGap: (cell: string): string => `Bring the gap to ${cell}.`,
  makeRoom: (move: string): string => `Make room for this: ${move}.`,
  takes: (amount: string): string => `It takes ${amount}.`,
  piece: (piece: string, cell: string): string => `Next, move ${piece}, on ${cell}.`,
  plainPiece: (cell: string): string => `Next, move the tile on ${cell}.`,
  /** What is shown in place of a sentence that names cells. */
  shown: {
    gap: "Bring the gap to the marked cell.",
    picture: "Make the board look like the small picture.",
    piece: "Next, move the piece that is lit.",
  },
  goalIs: "The goal:",
  anything: "anything",
  shapes: { C: "Cao Cao", H: "a lying general", V: "a standing general", S: "a soldier" } as Record<string, string>,
  stages: "Stages",
};
