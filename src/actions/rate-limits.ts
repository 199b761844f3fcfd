import { LRUCache } from "lru-cache";
import type { ActionResult } from "./refusal.ts";

// Each limit is a token bucket: `burst` uses are allowed at once, and `perSecond` of them come back every second. The
// buckets live in one process. If one is dropped from memory, it simply starts full again.

interface Rate {
  burst: number;
  perSecond: number;
}

type Scope = "player" | "address";

/** The limits for an address are far looser than those for a player, since a whole school may share one address. */
const RATES = {
  requests: { player: { burst: 1500, perSecond: 100 }, address: { burst: 30_000, perSecond: 5000 } },
  wrongCodes: { player: { burst: 20, perSecond: 0.2 }, address: { burst: 1500, perSecond: 0.25 } },
  wrongPersonalCodes: { player: { burst: 10, perSecond: 0.1 }, address: { burst: 1500, perSecond: 1 } },
  newPlayers: { player: { burst: 20, perSecond: 1 }, address: { burst: 1500, perSecond: 2 } },
  newGames: { player: { burst: 1000, perSecond: 5 }, address: { burst: 10_000, perSecond: 50 } },
  newClasses: { player: { burst: 50, perSecond: 1 / 60 }, address: { burst: 500, perSecond: 1 / 10 } },
  newRaces: { player: { burst: 50, perSecond: 1 / 20 }, address: { burst: 1000, perSecond: 1 / 2 } },
  pictures: { player: { burst: 30, perSecond: 0.5 }, address: { burst: 200, perSecond: 2 } },
} satisfies Record<string, Record<Scope, Rate>>;

const MOST_BUCKETS = 100_000;

export interface Limiter {
  now(): number;
  /** When each bucket will be full again. */
  fullAt: LRUCache<string, number>;
}

/** The clock must be monotonic: one that is set back would lock everyone out for that long. */
export function createLimiter(now: () => number = () => performance.now()): Limiter {
  return { now, fullAt: new LRUCache({ max: MOST_BUCKETS }) };
}

interface Spending {
  against?: readonly Scope[];
  /** How many uses this counts as. */
  cost?: number;
}

/** Counts a use against the actor's limits, or says how long they must wait. */
export function spend(
  { limiter }: { limiter?: Limiter },
  actor: Record<Scope, string> & { returning: boolean },
  what: keyof typeof RATES,
  { against = ["player", "address"], cost = 1 }: Spending = {},
): ActionResult<{ refund(): void }> {
  if (!limiter) return { value: { refund() {} } };
  const { fullAt } = limiter;
  const now = limiter.now();
  const buckets = against
    .filter((scope) => scope === "address" || actor.returning)
    .map((scope) => ({ key: `${what} ${scope} ${actor[scope]}`, ...RATES[what][scope] }));
  const msUntilFull = (key: string) => Math.max((fullAt.get(key) ?? now) - now, 0);

  const waits = buckets.map(({ key, burst, perSecond }) => msUntilFull(key) / 1000 - (burst - 1) / perSecond);
  const seconds = Math.ceil(Math.max(0, ...waits));
  if (seconds > 0) return { problem: { code: what.startsWith("wrong") ? "tooManyGuesses" : "tooFast", seconds } };
  const charge = (uses: number) => {
    for (const { key, perSecond } of buckets) fullAt.set(key, now + msUntilFull(key) + (1000 * uses) / perSecond);
  };
  charge(cost);
  return { value: { refund: () => charge(-cost) } };
}
