import { PlayPage } from "../../views/play/play-page.tsx";
import type { GameView } from "../../views/play/play-props.ts";
import type { Markup } from "../../views/shared/visit.ts";
import { shownPar } from "../actions/coach/par.ts";
import { describeGame } from "../actions/games/describe-game.ts";
import type { OpenGame } from "../actions/games/open-game.ts";
import { type Start, unsavedGame } from "../actions/games/start-game.ts";
import { type TurnRequest, takeTurn } from "../actions/games/take-turn.ts";
import { randomToken } from "../actions/signing.ts";
import { explain } from "../i18n/languages.ts";
import type { KnownPar } from "../play/challenge.ts";
import type { Ctx } from "./context.ts";
import { setFlag } from "./cookies.ts";
import { Refused } from "./errors.ts";
import { frameOf } from "./frames/index.ts";
import { readGameKey, readTurn } from "./game-forms.ts";
import { lookUpPlayer } from "./middleware/check-player.ts";
import { isPoll, polledStamp, stampFor, unchanged } from "./polling.ts";
import { previewing } from "./previews.ts";
import { redirect, respond, showResult } from "./respond.ts";
import { refuseIfLeftOpen } from "./same-player.ts";

// Every address that shows a board to play answers through these.

export async function replyToTurn(c: Ctx, game: TurnRequest["game"]): Promise<Response> {
  const { visit } = c.var;
  const { t } = visit;
  refuseIfLeftOpen(c);
  const turn = readTurn(c);
  const typed = turn.inputs.find(({ field }) => field === "command")?.value;
  // The panel that a move was picked from stays open.
  if (turn.inputs.some(({ field }) => field === "choice")) {
    setFlag(c, "more", true);
    c.set("visit", { ...visit, flags: new Set([...visit.flags, "more"]) });
  }

  const actor = c.get("actor");
  const result = await takeTurn(c.get("services"), actor, { ...turn, game });
  // Storing a turn checks that the player is still signed in. If nothing was stored, that must be checked here.
  if (result.kind !== "saved" && "id" in game) await lookUpPlayer(c);
  if (c.get("actor").player !== actor.player) throw new Refused({ code: "playerChanged" });
  switch (result.kind) {
    case "saved":
    case "repeat": {
      const address = `/games/${result.open.saved.id}`;
      const last = result.open.saved.game.attempt.notice?.reports.at(-1);
      if (last?.kind === "opened") return redirect(c, `${address}/${last.page}`);
      return await showResult(c, address, () => renderGame(c, result.open));
    }
    case "stale":
      return respond(c, await renderGame(c, result.open, { warning: t.play.stale, typed }), 409);
    case "invalid":
      return respond(c, await renderGame(c, result.open, { warning: explain(t, result.problem), typed }), 422);
    case "refused":
      throw new Refused(result.problem);
  }
}

/** For an address that describes a game: a GET shows it, and a POST takes its first turn. */
export async function replyToStart(c: Ctx, start: Start): Promise<Response> {
  if (c.req.method === "POST") return await replyToTurn(c, { start, key: readGameKey(c) });
  if (start.underWay) return redirect(c, `/games/${start.underWay}`);
  return await showGame(c, unsavedGame(c.get("services"), c.get("actor"), start, ""));
}

export async function showGame(c: Ctx, open: OpenGame): Promise<Response> {
  return unchanged(c, gameStamp(open, shownPar(c.var.services, open))) ?? respond(c, await renderGame(c, open));
}

function gameStamp({ saved }: OpenGame, par: KnownPar): string {
  return stampFor([par === "pending"], saved.rev);
}

/** Whether a poll comes from a page that shows an older revision. A tab that catches up sends the revision alone. */
function isBehind(c: Ctx, rev: number): boolean {
  return Number(polledStamp(c)?.split(".").pop()) < rev;
}

async function renderGame(c: Ctx, open: OpenGame, refusal: Pick<GameView, "warning" | "typed"> = {}): Promise<Markup> {
  const [services, visit] = [c.get("services"), c.get("visit")];
  const { id, rev, game } = open.saved;
  const facts = await describeGame(services, c.get("actor"), open, { withScore: !visit.fragment });
  const par = shownPar(services, open);
  const mayChange = (facts.watching && !game.attempt.won && !facts.outOfTime) || par === "pending";
  // A watcher is told of each move anyway, unless it was made too long ago.
  const hasOldSentence = isBehind(c, rev) && !(facts.watching && facts.notice);
  const view: GameView = {
    ...refusal,
    ...facts,
    game,
    frame: await frameOf(c, open),
    rev,
    par,
    stamp: mayChange ? gameStamp(open, par) : undefined,
    polled: isPoll(c) && !hasOldSentence,
    address: rev ? `/games/${id}` : visit.address,
    key: rev && open.owned ? undefined : randomToken(),
  };
  return PlayPage({ visit: { ...previewing(visit, open, par), seat: open.seat }, view });
}
