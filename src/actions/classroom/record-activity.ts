import type { Seat } from "../../classroom/class.ts";
import type { Game } from "../../play/game.ts";
import type { Services } from "../services.ts";
import { renewClass } from "./renew-class.ts";

/** A pupil has joined or signed in. */
export async function recordArrival(services: Services, seat: Seat): Promise<void> {
  await services.store.activity.touch(seat.pupil.id, null, services.clock());
  await renewClass(services, seat.class);
}

/** A pupil's turn has been stored. Recording it twice does no harm. */
export async function recordTurn(services: Services, seat: Seat, game: Game): Promise<void> {
  await services.store.activity.touch(seat.pupil.id, game.assignment?.slot ?? null, services.clock());
  await renewClass(services, seat.class);
}
