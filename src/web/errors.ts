import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Markup } from "../../views/shared/visit.ts";
import { ErrorPage } from "../../views/site/error-page.tsx";
import type { ActionResult, Refusal } from "../actions/refusal.ts";
import { explain } from "../i18n/languages.ts";
import { SolverBusy } from "../solving/worker-queue.ts";
import { StoreUnavailable } from "../store/failure.ts";
import type { Ctx } from "./context.ts";
import { respond } from "./respond.ts";

/** Any other refusal is a 400. */
const STATUSES: [ContentfulStatusCode, Refusal["code"][]][] = [
  [403, ["crossSite", "needsCookies", "notYours", "ownerOnly", "afterTheWin", "noHelp", "isLocked"]],
  [403, ["playerChanged", "noCards", "hostOnly", "racerRemoved", "classOnly", "roundUnderWay", "timeUp"]],
  [403, ["noPapers"]],
  [404, ["noPage", "noLevel", "noGame", "noTeacherPage", "noClass", "noSet", "noPupil", "noPlayerCode", "noRace"]],
  [404, ["noCode"]],
  [408, ["tooSlow"]],
  [409, ["alreadyWon", "nameTaken", "isFull", "tooManySets", "staleSet"]],
  [409, ["noRacers", "raceOver", "raceFull", "racerNameTaken", "alreadySeated", "nameInUse", "tooManyRaces"]],
  [409, ["raceStarted", "raceClosed", "notForClasses", "tooManyTeams"]],
  [413, ["tooLarge"]],
  [414, ["longAddress"]],
  [422, ["oddPermutation", "noPuzzles", "tooManyPuzzles", "badLine", "noName", "noOtherPupil", "longName"]],
  [422, ["notAPuzzle", "whichPuzzle"]],
  [422, ["longDraft", "noRoster", "bigRoster", "openQuote", "tooManyRounds", "badLimit"]],
  [429, ["tooFast", "tooManyGuesses"]],
];

/** Thrown to turn a request down. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function orRefuse<T>(result: ActionResult<T>): T {
  if (result.problem) throw new Refused(result.problem);
  return result.value;
}

/** Handles a form. Whatever goes wrong, the form is shown again with the reason, so that nothing typed is lost. */
export async function keepingForm(
  c: Ctx,
  form: (problem: string, refusal?: Refusal) => Markup | Promise<Markup>,
  handle: () => Promise<Response>,
): Promise<Response> {
  try {
    return await handle();
  } catch (error) {
    const { message, status } = describeError(c, error);
    return respond(c, await form(message, error instanceof Refused ? error.refusal : undefined), status);
  }
}

export function onNotFound(c: Ctx): Response {
  // Browsers ask for files such as /favicon.ico by themselves, perhaps before a page's cookie has come. A cookie in
  // the reply would then replace the player who is using that page.
  if (!c.req.header("accept")?.includes("text/html")) c.header("Set-Cookie", undefined);
  return onError(new Refused({ code: "noPage" }), c);
}

export function onError(error: Error, c: Ctx): Response {
  const { message, status } = describeError(c, error);
  const refusal = error instanceof Refused ? error.refusal : undefined;
  const problem = refusal && (refusal.code === "oddPermutation" || "boards" in refusal) ? refusal : undefined;
  return respond(c, ErrorPage({ visit: c.get("visit"), message, problem }), status);
}

function describeError(c: Ctx, error: unknown): { status: ContentfulStatusCode; message: string } {
  const { t } = c.get("visit");
  if (error instanceof Refused) {
    const { refusal } = error;
    if ("seconds" in refusal) c.header("Retry-After", String(refusal.seconds));
    const status = STATUSES.find(([, codes]) => codes.includes(refusal.code))?.[0] ?? 400;
    return { status, message: explain(t, refusal) };
  }
  if (error instanceof SolverBusy || error instanceof StoreUnavailable) {
    c.set("failure", error.message);
    c.header("Retry-After", "2");
    return { status: 503, message: error instanceof SolverBusy ? t.problems.solverBusy({}) : t.errors.storeDown };
  }
  c.set("failure", JSON.stringify((error as Error).stack));
  return { status: 500, message: t.errors.unexpected };
}
