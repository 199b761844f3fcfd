import type { Limiter } from "./limiter.ts";
import type { ActionResult } from "./refusal.ts";
import type { Actor, Services } from "./services.ts";
import type { TokenBucket } from "./token-bucket.ts";

/** Counts one use against the actor's limits, or says how long they must wait. */
export function spend(
  { limiter, clock }: Services,
  actor: Actor,
  what: keyof Limiter,
  against: readonly ("player" | "address")[] = ["player", "address"],
): ActionResult<{ refund(): void }> {
  const now = clock();
  const buckets: [TokenBucket, string][] = [];
  if (limiter && against.includes("address")) buckets.push([limiter[what].address, actor.address]);
  if (limiter && actor.returning && against.includes("player")) buckets.push([limiter[what].player, actor.player]);

  const seconds = Math.max(0, ...buckets.map(([bucket, key]) => bucket.wait(key, now)));
  if (seconds > 0) return { problem: { code: what.startsWith("wrong") ? "tooManyGuesses" : "tooFast", seconds } };
  for (const [bucket, key] of buckets) bucket.spend(key, now);
  return {
    value: {
      refund() {
        for (const [bucket, key] of buckets) bucket.refund(key);
      },
    },
  };
}
