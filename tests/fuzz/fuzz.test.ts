import { expect, test } from "vitest";
import { fuzzReaders } from "./readers.ts";
import { fuzzRoutes } from "./routes.ts";

// This is a short run of `npm run fuzz`. The fuzzers throw at the first failure, and at a route that never succeeds.
// The counts show that not all of their input was refused.

test("the readers survive corrupted text", () => expect(fuzzReaders(5000, 2)).toBeGreaterThan(500));

test("every route is reached, survives corrupted requests, and keeps people's data apart", async () => {
  const { statuses } = await fuzzRoutes(3000, 2);
  for (const status of [200, 303, 422]) expect(statuses[status]).toBeGreaterThan(50);
});
