import { NoopLogger } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { poll, running, SHORT } from "../support/races.ts";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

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

test("the open class pages of ten pupils cost one statement a second at most", async () => {
  const site = createSite();
  const { teacher, join } = await newClass(site);
  await (await teacher.follow("Start a race")).submit("#make", { puzzles: SHORT });
  const pages = [];
  for (let i = 0; i < 10; i++) pages.push(await join(site.visitor(), `Pupil ${i}`));
  const statements = vi.spyOn(NoopLogger.prototype, "logQuery");
  statements.mockClear();
  for (let second = 0; second < 10; second++) {
    for (const page of pages) {
      site.time.now += 100;
      expect((await poll(page, "#race-offer")).status).toBe(204);
    }
  }
  expect(statements.mock.calls.length).toBeLessThanOrEqual(10);
});
