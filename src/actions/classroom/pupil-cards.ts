import { type Class, inRosterOrder } from "../../classroom/class.ts";
import { ensureCodes, personalCode } from "../players/personal-code.ts";
import type { Services } from "../services.ts";

/** Every pupil's card in the roster's order, or `only` one pupil's. A pupil who joined under version 0.1.0 has no code until one is made. */
export async function pupilCards(
  services: Services,
  taught: Class,
  only: string,
): Promise<{ name: string; code?: string }[]> {
  const pupils = inRosterOrder(await services.store.pupils.ofClass(taught.id)).filter(({ id }) => !only || id === only);
  const records = await services.store.players.findAll(pupils.map(({ player }) => player));
  const codes = new Map(records.map((record) => [record.id, personalCode(services, record)]));
  return pupils.map(({ name, player }) => ({ name, code: codes.get(player) }));
}

export async function makeMissingCodes(services: Services, taught: Class): Promise<void> {
  const pupils = await services.store.pupils.ofClass(taught.id);
  await ensureCodes(
    services,
    pupils.map(({ player }) => player),
  );
}
