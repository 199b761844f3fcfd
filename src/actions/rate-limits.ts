import type { Limiter } from "./limiter.ts";
import type { ActionResult } from "./refusal.ts";
import type { Actor, Services } from "./services.ts";
import type { TokenBucket } from "./token-bucket.ts";

interface Spending {
  against?: readonly ("player" | "address")[];
  /** How many uses this counts as. */
  cost?: number;
}

/** Counts a use against the actor's limits, or says how long they must wait. */
export function spend(
  { limiter }: Services,
  actor: Actor,
  what: keyof Limiter,
  { against = ["player", "address"], cost = 1 }: Spending = {},
): ActionResult<{ refund(): void }> {
  const buckets: [TokenBucket, string][] = [];
  if (limiter && against.includes("address")) buckets.push([limiter[what].address, actor.address]);
  if (limiter && actor.returning && against.includes("player")) buckets.push([limiter[what].player, actor.player]);

  const seconds = Math.max(0, ...buckets.map(([bucket, key]) => bucket.wait(key)));
  if (seconds > 0) return { problem: { code: what.startsWith("wrong") ? "tooManyGuesses" : "tooFast", seconds } };
  for (const [bucket, key] of buckets) bucket.spend(key, cost);
  return {
    value: {
      refund() {
        for (const [bucket, key] of buckets) bucket.refund(key, cost);
      },
    },
  };
}
