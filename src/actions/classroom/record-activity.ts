import type { Seat } from "../../classroom/class.ts";
import type { Game } from "../../play/game.ts";
import type { Services } from "../services.ts";
import { renewClass } from "./renew-class.ts";
import { countTotals } from "./totals.ts";

/** A pupil has joined or signed in, or has opened the puzzle in a slot. */
export async function recordArrival(services: Services, seat: Seat, slot: number | null = null): Promise<void> {
  await services.store.activity.touch(seat.pupil.id, slot, services.clock());
  await renewClass(services, seat.class);
}

/** A pupil's turn has been stored. Recording it twice does no harm. */
export async function recordTurn(services: Services, seat: Seat, game: Game): Promise<void> {
  if (game.won) {
    const [totals] = await countTotals(services, seat.class.id, [seat.pupil]);
    await services.store.activity.touch(seat.pupil.id, game.assignment?.slot ?? null, services.clock(), totals);
  }
  await renewClass(services, seat.class);
}
