import type { Context } from "hono";
import type { Visit } from "../../views/shared/visit.ts";
import type { Signer } from "../actions/signing.ts";
import type { Seat } from "../classroom/class.ts";
import type { Random } from "../puzzles/random.ts";
import type { Limiter } from "../routes/rates.ts";
import type { Solver } from "../solving/solver.ts";
import type { Store } from "../store/store.ts";

export interface Services {
  store: Store;
  solver: Solver;
  signer: Signer;
  clock(): number;
  random: Random;
  log(line: string): void;
  publicUrl?: string;
  /** The address that other computers reach us at, for links made while the teacher is on localhost. */
  lanOrigin?: string;
  trustProxy: boolean;
  /** Without one there are no rate limits. */
  limiter?: Limiter;
}

export interface Player {
  id: string;
  /** What the request brought: a good cookie, one that we did not sign, or none at all. */
  cookie: "valid" | "forged" | "absent";
}

export interface AppEnv {
  Bindings: { address?(): string };
  Variables: {
    services: Services;
    visit: Visit;
    player: Player;
    /** A POST's fields, in the order sent. */
    form: URLSearchParams;
    seatLookup?: Promise<Seat[]>;
    /** Why the request failed on our side, for its line in the log. */
    trouble?: string;
  };
}

export type Ctx = Context<AppEnv>;

/** A POST's field; "" when it is missing. */
export function field(c: Ctx, name: string): string {
  return c.get("form").get(name) ?? "";
}
