import { type Size, writePlaces } from "../../board/board.ts";
import { sizeName } from "../../board/cells.ts";
import { excerpt } from "../../board/problem.ts";
import { copyOf, type Game, linkedGame, newGame, withAttempt } from "../../play/game.ts";
import { challengeTaken, policyOf, sameOccasion } from "../../play/occasion.ts";
import { canResume, dealtSize } from "../../play/summary.ts";
import { readMoves } from "../../puzzles/moves.ts";
import type { Deals, Puzzle, Setup } from "../../puzzles/puzzle.ts";
import { readBoard } from "../../puzzles/reading/reader.ts";
import { findLevel } from "../../puzzles/registry/levels.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { myGames } from "./my-games.ts";
import { type OpenGame, openGame } from "./open-game.ts";
import { saveGame } from "./save-game.ts";
import type { Terms } from "./supervisor.ts";

/** A game that an address describes. It is not stored until its first turn. */
export interface Start extends Omit<Terms, "owned"> {
  game: Game;
  /** The id of the game that this address leads back to, if the player has one. */
  underWay?: string;
  /** Takes the place of the form's key, where a player may have only one such game. */
  key?: string;
  /** Whose game it is to be, if not the actor's. A class's games belong to the player of the pupil's card. */
  owner?: string;
}

/** The key decides the id, so a first turn that is sent twice makes one game. */
export function unsavedGame({ signer }: Services, { player }: Actor, start: Start, key: string): OpenGame {
  const { game, seat, contest } = start;
  const id = signer.sign("game", `${seat?.pupil.id ?? player} ${start.key ?? key}`);
  return {
    saved: {
      id,
      player: start.owner ?? player,
      rev: 0,
      writeId: 0,
      lastRequest: "",
      moved: { rev: 0, request: "" },
      game,
    },
    owned: true,
    seat,
    contest,
  };
}

export async function startLevel(services: Services, actor: Actor, slug: string): Promise<ActionResult<Start>> {
  const level = findLevel(slug.toLowerCase());
  if (!level) return { problem: { code: "noLevel", slug: excerpt(slug) } };
  const occasion = { kind: "level", slug: level.slug } as const;
  const underWay = (await myGames(services, actor)).find((game) => !game.won && sameOccasion(game.occasion, occasion));
  return { value: { game: newGame(openBoard(level.board), occasion), underWay: underWay?.id } };
}

/** What a frozen link holds. */
export interface LinkedGame {
  board: string;
  moves: string;
  beat?: number;
  ms?: number;
  helped?: boolean;
}

/** The game that a frozen link describes. */
export function readFrozenLink({ board, moves, beat, ms, helped }: LinkedGame): ActionResult<Game> {
  if (ms && !beat) return { problem: { code: "timeWithoutCount" } };
  const setup = readBoard(board);
  if (setup.problem) return setup;
  const actions = readMoves(setup.value.puzzle, setup.value.board, moves);
  if (actions.problem) return actions;
  return {
    value: linkedGame(setup.value, actions.value, beat ? { count: beat, ms, helped: helped || undefined } : undefined),
  };
}

export async function startFromLink(services: Services, actor: Actor, link: LinkedGame): Promise<ActionResult<Start>> {
  const { value: game, problem } = readFrozenLink(link);
  if (problem) return { problem };
  const helped = game.attempt.helped || (await hadHelpWithChallenge(services, actor, game));
  return ifSolvable({ game: withAttempt(game, { helped }) });
}

/**
 * Help with a challenge's board cannot be shed by opening its link again. A level is there to be studied, so help with
 * one counts only if it was given in a challenge.
 */
async function hadHelpWithChallenge(services: Services, actor: Actor, { setup, occasion }: Game): Promise<boolean> {
  if (!challengeTaken(occasion)) return false;
  const start = setup.puzzle.writeBoard(setup.board);
  return (await myGames(services, actor)).some(
    (game) => game.start === start && game.helped && (!game.level || challengeTaken(game.occasion)),
  );
}

/** Going Back from the solution leads to this link, so it must resume the helped game and not start a clean one. */
export async function resumeIfHelped(services: Services, actor: Actor, start: Start): Promise<Start> {
  const { puzzle, board } = start.game.setup;
  const { position } = start.game.attempt;
  const [text, places] = [puzzle.writeBoard(board), writePlaces(position.board)];
  const same = (await myGames(services, actor))
    .filter((game) => policyOf(game).next === "another board")
    .find((game) => game.start === text && game.places === places && game.steps === position.steps);
  return same?.helped && canResume(same) ? { ...start, underWay: same.id } : start;
}

export type Dealt = { kind: "under-way"; id: string } | { kind: "dealt"; setup: Setup; signature: string };

/** Resumes the player's latest deal of this size if it is under way, and otherwise deals a new board. */
export async function dealOrResume(
  services: Services,
  actor: Actor,
  { puzzle, size, fresh }: { puzzle: Puzzle & { deals: Deals }; size: Size; fresh: boolean },
): Promise<Dealt> {
  const latest = fresh
    ? undefined
    : (await myGames(services, actor)).find((game) => dealtSize(game) === sizeName(size));
  if (latest && canResume(latest)) return { kind: "under-way", id: latest.id };
  const board = puzzle.deals.deal(size, services.random);
  return { kind: "dealt", setup: { puzzle, board }, signature: services.signer.sign("deal", puzzle.writeBoard(board)) };
}

/** A deal can set a record only if the server signed it, and the player has not met it before. */
export async function startDeal(
  services: Services,
  actor: Actor,
  { puzzle, size, board, signature }: { puzzle: Puzzle; size: Size; board: string; signature: string },
): Promise<ActionResult<Start>> {
  const { value: setup, problem } = readBoard(board);
  if (problem) return { problem };
  const occasion = { kind: "deal", size: sizeName(size) } as const;
  if (setup.puzzle !== puzzle || sizeName(setup.board) !== occasion.size)
    return { problem: { code: "wrongSize", ...size } };
  const start = puzzle.writeBoard(setup.board);
  const earlier = (await myGames(services, actor)).filter((game) => game.start === start);
  const firstAttempt = earlier.length === 0 && services.signer.verify("deal", start, signature);
  const underWay = earlier.find((game) => sameOccasion(game.occasion, occasion) && canResume(game));
  return ifSolvable({ game: withAttempt(newGame(setup, occasion), { firstAttempt }), underWay: underWay?.id });
}

/** Stores the actor's own copy of a game, and gives its id. */
export async function copyGame(
  services: Services,
  actor: Actor,
  { id, key }: { id: string; key: string },
): Promise<ActionResult<string>> {
  const original = await openGame(services, actor, id);
  if (original.problem) return original;
  const { game } = original.value.saved;
  if (game.attempt.won) return { problem: { code: "alreadyWon" } };
  return await storeUnplayed(services, actor, { game: copyOf(game) }, key);
}

/** Stores a game before its first turn, and gives its id. */
export async function storeUnplayed(
  services: Services,
  actor: Actor,
  start: Start,
  key: string,
): Promise<ActionResult<string>> {
  const { saved, ...terms } = unsavedGame(services, actor, start, key);
  const { problem } = await saveGame(services, actor, { ...terms, saved: { ...saved, rev: 1 } });
  return problem ? { problem } : { value: saved.id };
}

function ifSolvable(start: Start): ActionResult<Start> {
  const problem = start.game.setup.puzzle.impossibility(start.game.setup.board);
  return problem ? { problem } : { value: start };
}
