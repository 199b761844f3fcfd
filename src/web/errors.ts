import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ErrorPage } from "../../views/site/error-page.tsx";
import type { Result } from "../board/problem.ts";
import { explain } from "../i18n/languages.ts";
import { SolverBusy } from "../solving/worker-queue.ts";
import { StoreUnavailable } from "../store/failure.ts";
import type { Ctx } from "./context.ts";
import { respond } from "./respond.ts";

/** Thrown to turn a request down. The message is already in the visitor's language. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;

  constructor(status: ContentfulStatusCode, message: string) {
    super(message);
    this.status = status;
  }
}

/** The value that was read from an address, or a 400 page that names what is wrong with it. */
export function orRefuse<T>(c: Ctx, result: Result<T>): T {
  if (result.problem) throw new Refusal(400, explain(c.get("visit").t, result.problem));
  return result.value;
}

export function onNotFound(c: Ctx): Response {
  return onError(new Refusal(404, c.get("visit").t.errors.noPage), c);
}

/** What to tell the visitor of an error. A form's route uses this to show the message beside what was typed. */
export function asRefusal(c: Ctx, error: unknown): Refusal {
  const { t } = c.get("visit");
  if (error instanceof Refusal) return error;
  if (error instanceof SolverBusy || error instanceof StoreUnavailable) {
    c.set("trouble", error.message);
    c.header("Retry-After", "2");
    return new Refusal(503, error instanceof SolverBusy ? t.problems.solverBusy({}) : t.errors.storeDown);
  }
  c.set("trouble", JSON.stringify((error as Error).stack));
  return new Refusal(500, t.errors.unexpected);
}

export function onError(error: Error, c: Ctx): Response {
  const { message, status } = asRefusal(c, error);
  return respond(c, ErrorPage({ visit: c.get("visit"), message }), status);
}
