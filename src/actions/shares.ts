import { askingAs } from "../solving/solver.ts";
import type { Actor, Services } from "./services.ts";

/** The services for one request, whose questions to the solver use the actor's share of it. */
export function servicesFor<S extends Services>(services: S, actor: Actor): S {
  return withShare(services, actor.address, actor);
}

/** A link, like a cookie, costs nothing to make. So all the links opened at an address take turns as one group. */
export function servicesForLink<S extends Services>(services: S, actor: Actor): S {
  return withShare(services, `${actor.address} links`, actor);
}

/** Those who come with no cookie count as one player. */
function withShare<S extends Services>(services: S, group: string, { player, returning }: Actor): S {
  return { ...services, solver: askingAs(services.solver, { group, player: returning ? player : "" }) };
}
