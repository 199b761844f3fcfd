import type { Result } from "../../board/problem.ts";
import { CLASS_DAYS, type Class } from "../../classroom/class.ts";
import { DAY_MS } from "../../play/clock.ts";
import { atomically } from "../atomically.ts";
import type { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

/** A class's expiry is renewed at most this often, so that its row is not written at every move. */
const RENEW_EVERY_MS = 3_600_000;

/** A class expires some months after it was last changed. Viewing it does not count, since a GET writes nothing. */
export function expiryFromNow({ clock }: Services): number {
  return clock() + CLASS_DAYS * DAY_MS;
}

export function needsRenewing(services: Services, used: Class): boolean {
  return expiryFromNow(services) - used.expiresAt >= RENEW_EVERY_MS;
}

export async function renewClass(services: Services, used: Class): Promise<void> {
  if (needsRenewing(services, used)) await services.store.classes.renew(used.id, expiryFromNow(services));
}

/** Makes a teacher's change as one transaction, during which nobody else changes the class. */
export function changeClass<T, P extends { code: string } = Refusal>(
  services: Services,
  { id }: Class,
  work: () => Promise<Result<T, NoInfer<P> | Refusal>>,
): Promise<Result<T, NoInfer<P> | Refusal>> {
  const { store, clock } = services;
  return atomically<T, P | Refusal>(services, async () => {
    if (!(await store.classes.lock(id, clock()))) return { problem: { code: "noTeacherPage" } };
    const result = await work();
    if (!result.problem) await store.classes.change(id, { expiresAt: expiryFromNow(services) });
    return result;
  });
}
