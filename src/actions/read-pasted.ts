import type { Result } from "../board/problem.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { findContest } from "./racing/contest.ts";
import type { Services } from "./services.ts";

/** Reads pasted text. A live link is the one form that the pure reader cannot open, since it needs the store. */
export async function readPasted(
  services: Services,
  text: string,
  read: (text: string) => Result<Setup>,
): Promise<Result<Setup>> {
  const id = /\/games\/([0-9a-f]{24})\b/.exec(text)?.[1];
  const saved = id ? await services.store.games.find(id) : undefined;
  if (saved && (await findContest(services, saved))?.secret) return { problem: { code: "roundUnderWay" } };
  return saved ? { value: { puzzle: saved.game.puzzle, board: saved.game.position.board } } : read(text);
}
