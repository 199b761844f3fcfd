import { excerpt } from "../board/problem.ts";
import { type Game, gameFrom } from "../play/game.ts";
import { readMoves } from "../puzzles/moves.ts";
import { readBoard } from "../puzzles/reader.ts";
import { isToken } from "../signing.ts";
import type { SavedGame } from "../store/game-rows.ts";
import type { Ctx } from "./context.ts";
import { orRefuse, Refusal } from "./errors.ts";

/** The game that the address names. */
export async function findGame(c: Ctx): Promise<SavedGame> {
  const id = c.req.param("id") ?? "";
  const saved = isToken(id) ? await c.get("services").store.games.find(id) : undefined;
  if (!saved) throw new Refusal(404, c.get("visit").t.errors.noGame(excerpt(id)));
  return saved;
}

export function owns(c: Ctx, saved: SavedGame): boolean {
  return saved.player === c.get("player").id;
}

/** The game that a frozen link describes. */
export function frozenGame(c: Ctx): Game {
  const setup = orRefuse(c, readBoard(c.req.query("board") ?? ""));
  return gameFrom(setup, orRefuse(c, readMoves(setup.puzzle, setup.board, c.req.query("moves") ?? "")));
}
