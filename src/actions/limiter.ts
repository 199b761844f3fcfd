import { type Rate, TokenBucket } from "./token-bucket.ts";

/** Each is limited for a player and, far more loosely, for an address, since a whole school may share one. */
const RATES = {
  requests: { player: { burst: 1500, perSecond: 100 }, address: { burst: 30_000, perSecond: 5000 } },
  wrongCodes: { player: { burst: 20, perSecond: 0.2 }, address: { burst: 400, perSecond: 2 } },
  wrongPersonalCodes: { player: { burst: 10, perSecond: 0.1 }, address: { burst: 200, perSecond: 1 } },
  newPlayers: { player: { burst: 20, perSecond: 1 }, address: { burst: 1500, perSecond: 2 } },
  newGames: { player: { burst: 1000, perSecond: 5 }, address: { burst: 10_000, perSecond: 50 } },
  newClasses: { player: { burst: 50, perSecond: 1 / 60 }, address: { burst: 500, perSecond: 1 / 10 } },
  newRaces: { player: { burst: 50, perSecond: 1 / 20 }, address: { burst: 1000, perSecond: 1 / 2 } },
} satisfies Record<string, Record<"player" | "address", Rate>>;

export type Limiter = Record<keyof typeof RATES, Record<"player" | "address", TokenBucket>>;

/** The clock must be monotonic: one that is set back would lock everyone out for that long. */
export function createLimiter(now: () => number = () => performance.now()): Limiter {
  const buckets = Object.entries(RATES).map(([name, { player, address }]) => [
    name,
    { player: new TokenBucket(player, now), address: new TokenBucket(address, now) },
  ]);
  return Object.fromEntries(buckets) as Limiter;
}
