import type { Result } from "../board/problem.ts";
import { explain } from "../i18n/languages.ts";
import { VOCABULARY } from "../i18n/vocabulary.ts";
import type { Game } from "../play/game.ts";
import type { Report } from "../play/report.ts";
import { INPUT_FIELDS, type Input, refused, type Turn, takeTurn } from "../play/turn.ts";
import type { SavedGame } from "../store/game-rows.ts";
import { type Ctx, field } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { redirect, respond, showResult, stampFor } from "../web/respond.ts";
import { consult } from "./coaching.ts";
import { saveGame } from "./game-access.ts";
import { renderGame } from "./game-view.ts";
import { setFlag } from "./visitor.ts";

const MOST_INPUTS = 200;
/** Long text comes alone; what the script queues is a click, a key or a drag. */
const LONGEST_QUEUED_INPUT = 100;
const MOST_SPOKEN_OUTCOMES = 8;
/** One POST may hold many calls for help. After this long, the rest are told to try again. */
const LONGEST_CONSULTATION_MS = 5000;

/** Applies a POST's inputs to a game that the visitor owns: once, in order, and only to the revision that they saw. */
export async function submit(c: Ctx, saved: SavedGame): Promise<Response> {
  const { store } = c.get("services");
  const inputs = readInputs(c);
  const typed = inputs.find((input) => input.field === "command")?.value;
  if (typed !== undefined) setFlag(c, "command", true);
  if (inputs.some((input) => input.listed)) setFlag(c, "moves", true);

  const lastRequest = stampFor(c.get("form").toString());
  const show = async (result: SavedGame) => {
    const last = result.game.notice?.outcomes.at(-1);
    if (last?.kind === "opened") return redirect(c, `/games/${result.id}/${last.page}`);
    return await showResult(c, `/games/${result.id}`, () => renderGame(c, result));
  };
  const repeatOrStale = async (current: SavedGame) => {
    if (current.lastRequest === lastRequest) return await show(current);
    return respond(c, await renderGame(c, current, { warning: c.get("visit").t.play.stale, typed }), 409);
  };
  if (field(c, "rev") !== String(saved.rev)) return await repeatOrStale(saved);

  const { value: game, problem } = await applyInputs(c, saved, inputs);
  const next = game && { ...saved, game, lastRequest, rev: saved.rev + 1 };
  if (next && (await saveGame(c, next))) return await show(next);

  // Whatever went wrong, it is the database's game that is shown.
  const current = saved.rev || next ? await store.games.find(saved.id) : saved;
  if (!current) throw new Refusal(404, c.get("visit").t.errors.noGame(saved.id));
  if (!problem || current.rev !== saved.rev) return await repeatOrStale(current);
  return respond(c, await renderGame(c, current, { warning: explain(c.get("visit").t, problem), typed }), 422);
}

function readInputs(c: Ctx): (Input & { listed: boolean })[] {
  const inputs = [...c.get("form")].flatMap(([name, value]) => {
    // "choice" is a move picked from the list of possible moves, which then stays open.
    const field = INPUT_FIELDS.find((known) => known === (name === "choice" ? "move" : name));
    return field ? [{ field, value, listed: name === "choice" }] : [];
  });
  const overlong = inputs.length > 1 && inputs.some(({ value }) => value.length > LONGEST_QUEUED_INPUT);
  if (inputs.length === 0 || inputs.length > MOST_INPUTS || overlong)
    throw new Refusal(400, c.get("visit").t.errors.badForm);
  return inputs;
}

async function applyInputs(c: Ctx, saved: SavedGame, inputs: Input[]): Promise<Result<Game>> {
  const now = c.get("services").clock();
  const outcomes: Report[] = [];
  let { game } = saved;
  let focus: string | undefined;
  for (const input of inputs) {
    // Keys still held at the win must not drown its announcement.
    if (game.won && outcomes.length > 0) break;
    const { value: judged, problem } = takeTurn(game, input, now, VOCABULARY);
    if (problem) return { problem };
    let turn: Turn;
    if (typeof judged !== "string") turn = judged;
    else if (c.get("services").clock() - now > LONGEST_CONSULTATION_MS) turn = refused(game, { code: "solverBusy" });
    else turn = await consult(c, game, judged);
    game = turn.game;
    outcomes.push(turn.outcome);
    focus = focusAfterInput(input, turn);
  }
  return { value: { ...game, notice: { outcomes: outcomes.slice(-MOST_SPOKEN_OUTCOMES), focus, at: now } } };
}

/** The id that has focus on the page after a POST without script. */
function focusAfterInput({ field, value }: Input, turn: Turn): string | undefined {
  if (field === "command") return "command";
  if (turn.focus) return `cell-${turn.focus}`;
  if (turn.outcome.kind === "hint") return "play-hint";
  if (field === "cell") return `cell-${value}`;
  return field === "do" ? value : undefined;
}
