import { expect, test } from "vitest";
import { fuzzReaders, fuzzRoutes } from "./fuzz.ts";

// A quick slice of `npm run fuzz`. The fuzzers throw at the first failure; the counts show that they got past the door.

test("the readers survive corrupted text", () => expect(fuzzReaders(5000, 2)).toBeGreaterThan(500));

test("the routes survive corrupted requests", async () => {
  const statuses = await fuzzRoutes(2000, 2);
  for (const status of [200, 303, 422]) expect(statuses[status]).toBeGreaterThan(50);
});
