import { builtFile } from "../../src/server/built-files.ts";

/** The address of a built file: "game.css" gives "/static/game-HASH.css". */
export function asset(name: string): string {
  return `/static/${builtFile(name)}`;
}
