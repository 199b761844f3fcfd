import type { Context } from "hono";
import type { Visit } from "../../views/shared/visit.ts";
import type { Actor, Services } from "../actions/services.ts";

export interface AppServices extends Services {
  log(line: string): void;
  publicUrl?: string;
  /** The address that other computers reach us at, for links made while the teacher is on localhost. */
  lanOrigin?: string;
  trustProxy: boolean;
  /** Whether the host records the whole address of every request, as Deno Deploy does. */
  traced?: boolean;
}

export interface AppEnv {
  Bindings: { address?(): string };
  Variables: {
    services: AppServices;
    actor: Actor;
    visit: Visit;
    /** A POST's fields, in the order sent. */
    form: URLSearchParams;
    /** Why the request failed on our side, for its line in the log. */
    failure?: string;
  };
}

export type Ctx = Context<AppEnv>;
