import { readdirSync } from "node:fs";
import { BUILT_ASSETS } from "./paths.ts";

let files: Map<string, string> | undefined;

/** The hashed name of a built file: "game.css" gives "game-HASH.css". */
export function builtFile(name: string): string {
  files ??= new Map(readdirSync(BUILT_ASSETS).map((file) => [file.replace(/-[A-Z0-9]{8}\./, "."), file]));
  const file = files.get(name);
  if (!file) throw new Error(`${name} has not been built: run "npm run build".`);
  return file;
}
