import { slotAfter } from "../../classroom/sets.ts";
import type { Notice } from "../../play/game.ts";
import { progressOf } from "../../play/score.ts";
import { type RecordKind, recordsSetBy, seriesOf } from "../../play/solves.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import { findLevel, nextLevel } from "../../puzzles/registry/levels.ts";
import type { Actor, Services } from "../services.ts";
import { myGames } from "./my-games.ts";
import { helpAllowed, isOutOfTime, type OpenGame } from "./open-game.ts";

/** What a game's page shows besides the game itself. */
export interface GameFacts {
  now: number;
  /** When the time runs out, if it does. */
  endsAt?: number;
  outOfTime: boolean;
  watching: boolean;
  helpAllowed: boolean;
  notice?: Notice;
  score?: number;
  next?: Level;
  nextSlot?: number;
  records?: RecordKind[];
}

/** Someone who comes back later than this is greeted with the prompt, not with an old result. */
const NOTICE_LIFE_MS = 60_000;

/** Only a win changes the score, so a page that already has it need not ask for it. */
export async function describeGame(
  services: Services,
  actor: Actor,
  open: OpenGame,
  { withScore }: { withScore: boolean },
): Promise<GameFacts> {
  const now = services.clock();
  const { won, track, notice, assignment } = open.saved.game;
  const level = findLevel(track);
  const games = won || withScore ? await myGames(services, actor) : undefined;
  const progress = games && progressOf(games);
  const sets = won && open.seat ? await services.store.sets.ofClass(open.seat.class.id) : [];
  return {
    now,
    endsAt: open.contest?.endsAt,
    outOfTime: isOutOfTime(open, now),
    watching: !open.owned,
    helpAllowed: helpAllowed(open),
    notice: notice && now - notice.at < NOTICE_LIFE_MS ? notice : undefined,
    score: progress?.score,
    next: won && level && progress ? nextLevel(level, progress.bests) : undefined,
    records: won && games && track && !level ? recordsSetBy(open.saved.id, seriesOf(games, track)) : undefined,
    nextSlot: assignment ? slotAfter(sets, assignment.slot) : undefined,
  };
}
