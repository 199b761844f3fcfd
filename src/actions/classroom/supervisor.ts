import { playsAs, type Seat } from "../../classroom/class.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import type { Supervisor } from "../games/supervisor.ts";
import type { Services } from "../services.ts";
import { needsRenewing, renewClass } from "./change-class.ts";
import { countTotals } from "./totals.ts";

export const classSupervisor: Supervisor<OccasionOf<"class">> = {
  async terms({ store, clock }, { pupil }, _saved, player) {
    // There is no seat once the class has expired and is about to be swept away.
    const [seat] = pupil ? await store.pupils.seats("id", pupil, clock()) : [];
    return seat && playsAs(seat.pupil, player) ? { owned: true, seat } : { owned: false };
  },

  alsoWrite(services, { slot }, { attempt: { won } }, { seat }) {
    if (!seat || !(won || needsRenewing(services, seat.class))) return undefined;
    return async () => {
      if (won) await recordWin(services, seat, slot);
      await renewClass(services, seat.class);
    };
  },
};

async function recordWin(services: Services, seat: Seat, slot: number): Promise<void> {
  const [totals] = await countTotals(services, seat.class.id, [seat.pupil]);
  await services.store.activity.touch(seat.pupil.id, slot, services.clock(), totals);
}
