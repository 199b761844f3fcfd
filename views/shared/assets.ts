import { readdirSync } from "node:fs";
import { BUILT_ASSETS } from "../../src/server/paths.ts";

let addresses: Map<string, string> | undefined;

/** The address of a built file: "game.css" gives "/static/game-HASH.css". */
export function asset(name: string): string {
  addresses ??= new Map(
    readdirSync(BUILT_ASSETS).map((file) => [file.replace(/-[A-Z0-9]{8}\./, "."), `/static/${file}`]),
  );
  const address = addresses.get(name);
  if (!address) throw new Error(`${name} has not been built: run "npm run build".`);
  return address;
}
