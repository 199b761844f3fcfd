import type { Result } from "../board/problem.ts";
import { setupNow } from "../play/game.ts";
import type { Reading } from "../puzzles/reading/reader.ts";
import { termsOf } from "./games/open-game.ts";
import type { Services } from "./services.ts";

/** Reads pasted text. A live link is the one form that the pure reader cannot open, since it needs the store. */
export async function readPasted(
  services: Services,
  text: string,
  read: (text: string) => Result<Reading>,
): Promise<Result<Reading>> {
  const id = /\/games\/([0-9a-f]{24})\b/.exec(text)?.[1];
  const saved = id ? await services.store.games.find(id) : undefined;
  if (saved && (await termsOf(services, saved, "")).contest?.secret) return { problem: { code: "roundUnderWay" } };
  if (!saved) return read(text);
  return { value: { ...setupNow(saved.game), notation: "link" } };
}
