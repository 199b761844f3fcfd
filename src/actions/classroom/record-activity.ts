import type { Seat } from "../../classroom/class.ts";
import type { Services } from "../services.ts";
import { renewClass } from "./change-class.ts";

/** A pupil has joined or signed in, or has opened the puzzle in a slot. */
export async function recordArrival(services: Services, seat: Seat, slot: number | null = null): Promise<void> {
  await services.store.transaction(async () => {
    await services.store.activity.touch(seat.pupil.id, slot, services.clock());
    await renewClass(services, seat.class);
  });
}
