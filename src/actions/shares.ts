import { ANONYMOUS, askingAs } from "../solving/solver.ts";
import type { Actor, Services } from "./services.ts";

/**
 * The services for one request. Any job that it gives the solver waits for this player's turn. A visitor without a
 * cookie gets a new id with every request, so all such visitors count as one player.
 */
export function servicesFor<S extends Services>(services: S, actor: Actor): S {
  return { ...services, solver: askingAs(services.solver, actor.returning ? actor.player : ANONYMOUS) };
}
