import { isToken } from "../actions/signing.ts";
import { excerpt } from "../board/problem.ts";
import { type Game, gameFrom } from "../play/game.ts";
import { MOST_GAMES } from "../play/limits.ts";
import { readMoves } from "../puzzles/moves.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import type { SavedGame } from "../store/game-rows.ts";
import type { Ctx } from "../web/context.ts";
import { orRefuse, Refusal } from "../web/errors.ts";
import { sit } from "./classroom/access.ts";

/** The game that the address names. If it is a class game of the visitor's, they take their seat. */
export async function findGame(c: Ctx, rev?: number): Promise<SavedGame> {
  const id = c.req.param("id") ?? "";
  const saved = isToken(id) ? await c.get("services").store.games.find(id, rev) : undefined;
  if (!saved) throw new Refusal(404, c.get("visit").t.errors.noGame(excerpt(id)));
  const { store, clock } = c.get("services");
  const [seat] = saved.game.assignment ? await store.classes.seats("id", saved.game.assignment.pupil, clock()) : [];
  if (seat?.pupil.player === c.get("player").id) sit(c, seat);
  return saved;
}

/** A class game belongs to its pupil's name, and so to whichever browser holds that now. */
export function owns(c: Ctx, { game, player }: SavedGame): boolean {
  return game.assignment ? game.assignment.pupil === c.get("visit").seat?.pupil.id : player === c.get("player").id;
}

/** The game that a frozen link describes. */
export function frozenGame(c: Ctx): Game {
  const setup = orRefuse(c, readBoard(c.req.query("board") ?? ""));
  const game = gameFrom(setup, orRefuse(c, readMoves(setup.puzzle, setup.board, c.req.query("moves") ?? "")));
  const beat = c.req.query("beat");
  if (beat === undefined) return game;
  if (!/^[1-9]\d{0,4}$/.test(beat)) throw new Refusal(400, c.get("visit").t.errors.badChallenge(excerpt(beat)));
  return { ...game, challenge: +beat };
}

/** Stores a game's next revision. False when another request got there first. */
export async function saveGame(c: Ctx, saved: SavedGame): Promise<boolean> {
  const { store, clock } = c.get("services");
  if (saved.rev === 1 && (await store.games.countOf(saved.player)) >= MOST_GAMES) {
    throw new Refusal(403, c.get("visit").t.errors.tooManyGames(MOST_GAMES));
  }
  return await store.games.save(saved, clock());
}
