import type { Ctx } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { Allowance, type Rate } from "./allowance.ts";

/** Each is limited for a player and, far more loosely, for an address, since a whole school may share one. */
export const RATES = {
  requests: { player: { burst: 1500, perSecond: 100 }, address: { burst: 30_000, perSecond: 5000 } },
  wrongCodes: { player: { burst: 20, perSecond: 0.2 }, address: { burst: 400, perSecond: 2 } },
  newClasses: { player: { burst: 50, perSecond: 1 / 60 }, address: { burst: 500, perSecond: 1 / 10 } },
} satisfies Record<string, Record<"player" | "address", Rate>>;

export type Limiter = Record<keyof typeof RATES, Record<"player" | "address", Allowance>>;

export function createLimiter(): Limiter {
  const pair = ({ player, address }: Record<"player" | "address", Rate>) => ({
    player: new Allowance(player),
    address: new Allowance(address),
  });
  return { requests: pair(RATES.requests), wrongCodes: pair(RATES.wrongCodes), newClasses: pair(RATES.newClasses) };
}

function addressOf(c: Ctx): string {
  // The last entry is the one that our own proxy added; the visitor can write any before it.
  const forwarded = c.get("services").trustProxy && c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim();
  return (forwarded || c.env?.address?.() || "").slice(0, 45);
}

/** Counts one use, or refuses with a 429. The function that it gives takes the use back. */
export function spend(c: Ctx, what: keyof Limiter): () => void {
  const { limiter, clock } = c.get("services");
  if (!limiter) return () => {};
  const now = clock();
  const player = c.get("player");
  const buckets: [Allowance, string][] = [[limiter[what].address, addressOf(c)]];
  if (player.cookie === "valid") buckets.push([limiter[what].player, player.id]);
  const seconds = Math.max(...buckets.map(([allowance, key]) => allowance.wait(key, now)));
  if (seconds > 0) {
    const { errors } = c.get("visit").t;
    c.header("Retry-After", String(seconds));
    throw new Refusal(429, (what === "wrongCodes" ? errors.tooManyGuesses : errors.tooFast)(seconds));
  }
  for (const [allowance, key] of buckets) allowance.spend(key, now);
  return () => {
    for (const [allowance, key] of buckets) allowance.refund(key);
  };
}
