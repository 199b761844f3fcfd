import { atomically } from "../atomically.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { joinRace } from "./join-race.ts";
import { runRace } from "./run-race.ts";

/** For a host who typed a name and pressed Start. If the round cannot start, they have not joined either. */
export function joinAndStart(
  services: Services,
  actor: Actor,
  code: string,
  { name, round }: { name: string; round?: number },
): Promise<ActionResult<unknown>> {
  return atomically<unknown>(services, async () => {
    const joined = await joinRace(services, actor, code, { name, pupil: "" });
    return joined.problem ? joined : await runRace(services, actor, code, { kind: "start", round });
  });
}
