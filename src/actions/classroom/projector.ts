import type { Class } from "../../classroom/class.ts";
import type { Rank } from "../../classroom/ranking.ts";
import type { ClassCounters } from "../../store/activity.ts";
import { digest } from "../live-stamp.ts";
import type { Services } from "../services.ts";
import { classRanking } from "./totals.ts";

/** The class's id is part of it, so that a poll cannot be used to try out codes. */
function projectorStamp({ id, version, pupils, solved }: ClassCounters): string {
  return digest([id, version, pupils, solved]);
}

/** Whether a projector's page with this stamp is up to date, by one query. */
export async function projectorIsCurrent({ store, clock }: Services, code: string, stamp: string): Promise<boolean> {
  const counters = await store.activity.counters("code", code.toUpperCase(), clock());
  return counters !== undefined && projectorStamp(counters) === stamp;
}

export async function projectorFacts(
  services: Services,
  shown: Class,
): Promise<{ stamp: string; joined: number; ranks?: Rank[] }> {
  const counters = await services.store.activity.counters("id", shown.id, services.clock());
  return {
    stamp: counters ? projectorStamp({ ...counters, version: shown.version }) : "",
    joined: counters?.pupils ?? 0,
    ranks: await classRanking(services, shown),
  };
}
