import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";

inBrowser("choosing puzzles", ({ open }) => {
  test.each([
    [true, "Opening 45\nOpening 1\nOpening 352"],
    [false, "Opening 1\nOpening 45\nOpening 352"],
  ])("ticks last across chapters and the editor (script: %s)", async (javaScriptEnabled, list) => {
    const page = await open("/classes/new", { javaScriptEnabled });
    for (const value of ["opening-45", "3x3", "opening-1"]) await page.check(`[name=pick][value="${value}"]`);
    await page.uncheck("[name=pick][value='3x3']");
    await page.selectOption("[name=shelf]", "11");
    await page.click("[name=browse]");
    await page.check("[name=pick][value=opening-352]");
    await page.click("[name=editor]");
    await page.waitForSelector("#editor");
    await page.click(".back");
    expect(await page.inputValue("#puzzles")).toBe(list);
    expect(await page.isChecked("[name=pick][value=opening-352]")).toBe(true);
    await page.press("#title", "Enter");
    await page.waitForSelector("[data-class-code]");
  });
});
