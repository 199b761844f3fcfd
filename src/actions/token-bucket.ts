import { LRUCache } from "lru-cache";

export interface Rate {
  burst: number;
  perSecond: number;
}

const MOST_TRACKED = 50_000;

/** A token bucket for each key. It lives in one process, and forgetting it only makes a limit kinder. */
export class TokenBucket {
  private readonly rate: Rate;
  private readonly now: () => number;
  /** When each bucket will be full again. */
  private readonly fullAt = new LRUCache<string, number>({ max: MOST_TRACKED });

  constructor(rate: Rate, now: () => number) {
    this.rate = rate;
    this.now = now;
  }

  /** Seconds until the key may act; 0 if it may now. */
  wait(key: string): number {
    const now = this.now();
    const { burst, perSecond } = this.rate;
    const owed = ((this.fullAt.get(key) ?? now) - now) / 1000;
    return Math.max(Math.ceil(owed - (burst - 1) / perSecond), 0);
  }

  spend(key: string, cost: number): void {
    const now = this.now();
    this.fullAt.set(key, Math.max(this.fullAt.get(key) ?? now, now) + (1000 * cost) / this.rate.perSecond);
  }

  refund(key: string, cost: number): void {
    this.fullAt.set(key, (this.fullAt.get(key) ?? 0) - (1000 * cost) / this.rate.perSecond);
  }
}
