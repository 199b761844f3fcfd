import { expect, test } from "vitest";
import { createSolverOfBlocks } from "../../src/puzzles/klotski/solvers.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { inBrowser, said } from "../support/browser.ts";

inBrowser("the map", ({ open }) => {
  test("in a review, a step moves the pin and leaves the drawing, whose halls lead to the map's own page", async () => {
    const { text } = createSolverOfBlocks(() => 0).solve(readBoard("pennant").value.board, {
      unit: "moves",
      budgetMs: 1,
    });
    const page = await open(`/play/review?board=pennant&moves=${text.replaceAll(" ", "-")}`);
    const pinned = () => page.getAttribute(".pin > g", "transform");
    expect(await pinned()).toBe(await page.getAttribute(".hall.main", "transform"));
    await page.click("#last");
    await said(page).toContain("On the map: the exit.");
    expect(await pinned()).toBe(await page.getAttribute(".hall.exit", "transform"));
    await page.click(".hall.dead");
    await page.waitForSelector("#hall");
    expect(await page.textContent("#hall")).toContain("It is a dead end.");
  });
});
