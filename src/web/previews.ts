import { gamePreview } from "../../views/play/preview.ts";
import type { Visit } from "../../views/shared/visit.ts";
import type { OpenGame } from "../actions/games/open-game.ts";
import type { KnownPar } from "../play/challenge.ts";

/** Gives a game's page the preview of its board. A game that is still secret keeps the general one. */
export function previewing(visit: Visit, { saved, contest }: OpenGame, par?: KnownPar): Visit {
  if (visit.fragment || contest?.secret) return visit;
  return { ...visit, preview: gamePreview(visit, { game: saved.game, stored: saved.rev > 0, par }) };
}
