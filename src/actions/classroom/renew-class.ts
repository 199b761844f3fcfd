import { CLASS_DAYS, type Class } from "../../classroom/class.ts";
import { DAY_MS } from "../../play/clock.ts";
import type { Services } from "../services.ts";

/** Spares the class's row a write at every move. */
const RENEW_EVERY_MS = 3_600_000;

/** Any change by the teacher or a pupil counts as a use. Only looking does not, since a GET writes nothing. */
export async function renewClass({ store, clock }: Services, used: Class): Promise<void> {
  const expiresAt = clock() + CLASS_DAYS * DAY_MS;
  if (expiresAt - used.expiresAt >= RENEW_EVERY_MS) await store.classes.renew(used.id, expiresAt);
}
