import { cellName, gaps } from "../../src/board/cells.ts";
import { partialGoal } from "../../src/board/goal.ts";
import type { Game } from "../../src/play/game.ts";
import { newDealPath } from "../../src/play/links.ts";
import { spoken } from "../board/words.ts";
import { asset } from "../shared/assets.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import type { GameView, PlayProps } from "./play-props.ts";

/** Where Space gets the next board. A game that is part of something larger has no next board of its own. */
export function spaceDealPath({ game, watching }: GameView): string | undefined {
  return watching || partialGoal(game.setup.board) ? undefined : newDealPath(game);
}

export function dealtWords(visit: Visit, { attempt: { position } }: Game): string {
  const { t } = visit;
  return spoken(visit, t.site.join([t.speed.dealt, t.board.gaps(gaps(position.board).map(cellName))]));
}

/** Carries what client/pages/speed.ts needs to know. */
export function SpeedScript({ visit, view }: PlayProps): Markup | null {
  if (!view.game.setup.puzzle.deals || view.watching) return null;
  const deal = spaceDealPath(view);
  return (
    <div id="speed" data-script={asset("speed.js")} data-deal={deal} data-failed={deal && visit.t.speed.notDealt} />
  );
}
