import { NoopLogger } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { poll, running } from "../support/races.ts";

test.each([2, 10])("the polls of %i racers cost one statement a second", async (count) => {
  const names = Array.from({ length: count }, (_, i) => `Racer ${i}`);
  const { site, boards } = await running(names);
  const statements = vi.spyOn(NoopLogger.prototype, "logQuery");
  statements.mockClear();
  for (let second = 0; second < 10; second++) {
    for (const board of boards) {
      site.time.now += 1000 / count;
      expect((await poll(board, "#strip")).status).toBe(204);
    }
  }
  expect(statements).toHaveBeenCalledTimes(10);
});
