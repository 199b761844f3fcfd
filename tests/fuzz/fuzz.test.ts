import { expect, test } from "vitest";
import { fuzzReaders } from "./readers.ts";
import { fuzzRoutes } from "./routes.ts";

// A quick slice of `npm run fuzz`. The fuzzers throw at the first failure; the counts show that they got past the door.

test("the readers survive corrupted text", () => expect(fuzzReaders(5000, 2)).toBeGreaterThan(500));

test("the routes survive corrupted requests, and keep people's data apart", async () => {
  const { statuses, successes } = await fuzzRoutes(3000, 2);
  for (const status of [200, 303, 422]) expect(statuses[status]).toBeGreaterThan(50);
  // Codes and ids are not seeded, so a slice may miss a route or two. The whole run must reach every one.
  const missed = Object.keys(successes).filter((route) => !successes[route]);
  expect(missed.length, missed.join(", ")).toBeLessThanOrEqual(4);
});
