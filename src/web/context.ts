import type { Context } from "hono";
import type { Visit } from "../../views/shared/visit.ts";
import type { Actor, Services } from "../actions/services.ts";
import type { Network } from "../server/network.ts";

/** A teacher's own computer, serving one room. */
export interface Laptop {
  dataDir: string;
  /** The network address at which its own browser reaches us. */
  address: string;
  /** A zip of all that is needed to restore the data folder. */
  backup(): Uint8Array<ArrayBuffer>;
}

export interface AppServices extends Services {
  log(line: string): void;
  publicUrl?: string;
  /** Gives the address that other computers reach us at, for links made while the teacher is on localhost. */
  network?: Network;
  /** Without this there is no start page. */
  laptop?: Laptop;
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
