import { type Rate, TokenBucket } from "./token-bucket.ts";

/** Each is limited for a player and, far more loosely, for an address, since a whole school may share one. */
const RATES = {
  requests: { player: { burst: 1500, perSecond: 100 }, address: { burst: 30_000, perSecond: 5000 } },
  wrongCodes: { player: { burst: 20, perSecond: 0.2 }, address: { burst: 400, perSecond: 2 } },
  wrongPersonalCodes: { player: { burst: 10, perSecond: 0.1 }, address: { burst: 200, perSecond: 1 } },
  newClasses: { player: { burst: 50, perSecond: 1 / 60 }, address: { burst: 500, perSecond: 1 / 10 } },
  newRaces: { player: { burst: 50, perSecond: 1 / 20 }, address: { burst: 1000, perSecond: 1 / 2 } },
} satisfies Record<string, Record<"player" | "address", Rate>>;

export type Limiter = Record<keyof typeof RATES, Record<"player" | "address", TokenBucket>>;

export function createLimiter(): Limiter {
  const buckets = Object.entries(RATES).map(([name, { player, address }]) => [
    name,
    { player: new TokenBucket(player), address: new TokenBucket(address) },
  ]);
  return Object.fromEntries(buckets) as Limiter;
}
