import type { Result } from "../board/problem.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import type { Services } from "./services.ts";

/** Reads pasted text. A live link is the one form that the pure reader cannot open, since it needs the store. */
export async function readPasted(
  { store }: Services,
  text: string,
  read: (text: string) => Result<Setup>,
): Promise<Result<Setup>> {
  const id = /\/games\/([0-9a-f]{24})\b/.exec(text)?.[1];
  const saved = id ? await store.games.find(id) : undefined;
  return saved ? { value: { puzzle: saved.game.puzzle, board: saved.game.position.board } } : read(text);
}
