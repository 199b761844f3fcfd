import type { Problem, Result } from "../../board/problem.ts";
import { arrivalOf } from "../../play/clock.ts";
import { type Game, withAttempt } from "../../play/game.ts";
import { isResult, type Report } from "../../play/report.ts";
import { focusAfterTurn, type Input, type Judgement, judge, refused, type Turn } from "../../play/turn.ts";
import type { SavedGame } from "../../store/game-rows.ts";
import { followUp, giveHelp } from "../coach/give-help.ts";
import type { ActionResult, Refusal } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { helpAllowed, isOutOfTime, type OpenGame, openGame } from "./open-game.ts";
import { saveGame } from "./save-game.ts";
import { type Start, unsavedGame } from "./start-game.ts";

export interface TurnRequest {
  /** A stored game, or the start of one with the key that decides its id. */
  game: { id: string } | { start: Start; key: string };
  /** The revision that the player saw. */
  rev: number | undefined;
  inputs: readonly Input[];
  /** When the request was sent, by the clock that timed its inputs. */
  sent?: number;
  /** Equal for two requests only if one repeats the other. */
  digest: string;
}

/** `open` is always the game as it is now stored. */
export type TurnResult =
  | { kind: "saved"; open: OpenGame }
  /** This very request has been applied already. */
  | { kind: "repeat"; open: OpenGame }
  /** The position has changed since the player saw it. */
  | { kind: "stale"; open: OpenGame }
  /** An input made no sense, so none was applied. */
  | { kind: "invalid"; open: OpenGame; problem: Problem }
  | { kind: "refused"; problem: Refusal };

/** A turn is tried again when another request has written the game meanwhile. */
const MOST_TRIES = 3;
const MOST_SPOKEN_REPORTS = 8;
/** One request may hold many calls for help. After this long, the rest are told to try again. */
const LONGEST_HELP_MS = 5000;

/** Applies a request's inputs to the actor's own game: once, in order, and only to the position that they saw. */
export async function takeTurn(services: Services, actor: Actor, request: TurnRequest): Promise<TurnResult> {
  let found = await findGame(services, actor, request);
  for (let tries = 1; ; tries++) {
    const { value: open, problem } = found;
    if (problem) return { kind: "refused", problem };
    if (!open.owned) return { kind: "refused", problem: { code: "notYours" } };
    if (isRepeat(open.saved, request)) return { kind: "repeat", open };
    if (!isCurrent(open.saved, request) || tries > MOST_TRIES) return { kind: "stale", open };

    const applied = await applyInputs(services, open, request);
    if (applied.value) {
      const saved = nextRevision(open.saved, applied.value, request);
      const written = await saveGame(services, actor, { ...open, saved }, open.saved.game);
      if (written.problem) return { kind: "refused", problem: written.problem };
      if (written.value) return { kind: "saved", open: { ...open, saved } };
    }

    // Nothing was stored. The game may have come from memory, or have just been written by another request.
    const stored = await openGame(services, actor, open.saved.id);
    if (stored.value || open.saved.rev > 0) found = stored;
    if (applied.problem && found.value && isSameWrite(found.value.saved, open.saved))
      return { kind: "invalid", open, problem: applied.problem };
  }
}

async function findGame(services: Services, actor: Actor, { game, rev }: TurnRequest): Promise<ActionResult<OpenGame>> {
  if ("id" in game) return await openGame(services, actor, game.id, rev);
  const { games } = services.store;
  const { underWay } = game.start;
  const open = unsavedGame(services, actor, game.start, game.key);
  // This is taken to be a new game. If it is stored after all, the write fails and it is read then.
  if (rev === 0 && !underWay) return { value: open };
  const stored = (await games.find(open.saved.id)) ?? (underWay ? await games.find(underWay) : undefined);
  return { value: { ...open, saved: stored ?? open.saved } };
}

function isSameWrite(a: SavedGame, b: SavedGame): boolean {
  return a.rev === b.rev && a.writeId === b.writeId;
}

function isRepeat({ lastRequest, moved }: SavedGame, { digest }: TurnRequest): boolean {
  return digest === lastRequest || digest === moved.request;
}

/** Whether the player saw the present position. Hints, questions and refusals since then do not matter. */
function isCurrent(saved: SavedGame, { rev }: TurnRequest): boolean {
  return rev !== undefined && rev >= saved.moved.rev && rev <= saved.rev;
}

function nextRevision(saved: SavedGame, game: Game, { digest }: TurnRequest): SavedGame {
  const rev = saved.rev + 1;
  const [before, after] = [saved.game.attempt.position, game.attempt.position];
  const same = before.done === after.done && before.undone === after.undone && before.selected === after.selected;
  return { ...saved, game, rev, lastRequest: digest, moved: same ? saved.moved : { rev, request: digest } };
}

function changesOrHelps(game: Game, judged: Judgement): boolean {
  return judged.kind !== "played" || judged.turn.game !== game;
}

async function applyInputs(services: Services, open: OpenGame, { inputs, sent }: TurnRequest): Promise<Result<Game>> {
  const now = services.clock();
  const reports: Report[] = [];
  let { game } = open.saved;
  const times = inputs.flatMap(({ at }) => at ?? []);
  const arrival = arrivalOf(game.attempt.clock, now, sent, times);
  const hasTime = () => services.clock() - now <= LONGEST_HELP_MS;
  let focus: string | undefined;
  let untimedActions = 0;
  for (const input of inputs) {
    // Inputs after the win are dropped, so that its announcement comes last.
    if (game.attempt.won && reports.length > 0) break;
    const judged = judge(game, input, arrival, services.vocabulary);
    if (judged.kind === "invalid") return { problem: judged.problem };

    let turn: Turn;
    if (isOutOfTime(open, now) && changesOrHelps(game, judged)) turn = refused(game, { code: "timeUp" });
    else if (judged.kind === "played") turn = judged.turn;
    else if (open.contest?.secret) turn = refused(game, { code: "roundUnderWay" });
    else if (!hasTime()) turn = refused(game, { code: "solverBusy" });
    else turn = await giveHelp(services, game, judged.help, helpAllowed(open));
    if (input.at === undefined && turn.game.attempt.position.board !== game.attempt.position.board) untimedActions++;
    const coached = await followUp(services, turn.game, helpAllowed(open) && hasTime());
    game = coached.game;
    reports.push(turn.report, ...coached.reports);
    focus = focusAfterTurn(input, turn);
  }
  if (untimedActions > 1) game = withAttempt(game, { clock: { ...game.attempt.clock, untimed: true } });
  const last = reports.findLast(isResult) ?? game.attempt.notice?.last;
  return {
    value: withAttempt(game, { notice: { reports: reports.slice(-MOST_SPOKEN_REPORTS), last, focus, at: now } }),
  };
}
