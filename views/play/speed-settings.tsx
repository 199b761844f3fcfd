import { cellName, gaps } from "../../src/board/cells.ts";
import { partialGoal } from "../../src/board/goal.ts";
import { SPEED_INPUTS } from "../../src/play/flags.ts";
import type { Game } from "../../src/play/game.ts";
import { newDealPath } from "../../src/play/links.ts";
import { spoken } from "../board/words.ts";
import { asset } from "../shared/assets.ts";
import { FlagSwitch } from "../shared/flag-switch.tsx";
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

/** The switches for speed-solving, with what client/pages/speed.ts needs to know. */
export function SpeedSettings({ visit, view }: PlayProps): Markup | null {
  if (!view.game.setup.puzzle.deals) return null;
  const { speed } = visit.t;
  const deal = spaceDealPath(view);
  const inputs = SPEED_INPUTS.filter((flag) => (flag === "space-deals" ? deal : !view.watching));
  const flagSwitch = (flag: keyof typeof speed.switches) => (
    <FlagSwitch visit={visit} flag={flag}>
      {speed.switches[flag]}
    </FlagSwitch>
  );
  return (
    <div
      id="speed"
      data-script={view.watching ? undefined : asset("speed.js")}
      data-deal={deal}
      data-failed={deal && speed.notDealt}
    >
      <h3>{speed.title}</h3>
      <div class="with-script">{inputs.map(flagSwitch)}</div>
      {flagSwitch("row-colours")}
      {flagSwitch("no-animation")}
    </div>
  );
}
