import { randomInt } from "node:crypto";
import { newCode } from "../classroom/codes.ts";

const MOST_TRIES = 10;

/** Offers `make` random codes until it gives something, which it does once a code is not taken. */
export async function withFreeCode<T>(length: number, make: (code: string) => Promise<T | undefined>): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made = await make(newCode(length, (limit) => randomInt(limit)));
    if (made !== undefined) return made;
  }
  throw new Error(`No code was free in ${MOST_TRIES} tries.`);
}
