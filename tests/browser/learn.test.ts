import { expect, test } from "vitest";
import { act, confirmed, inBrowser } from "../support/browser.ts";

inBrowser("the courses", ({ open }) => {
  test.each([true, false])("a lesson is watched, done and left by Next (script: %s)", async (javaScriptEnabled) => {
    const page = await open("/learn", { javaScriptEnabled });
    await page.click("a[href='/learn/last-two/1/watch']");
    await page.click("#last");
    await page.waitForSelector("#replay[data-board^='1 2 3 4/']");
    await page.click("#try");
    await act(page, "#cell-c1");
    await act(page, "#cell-c2");
    await confirmed(page, { status: "won" });
    await page.click("#next");
    await page.waitForURL("**/learn/last-two/2");
    await page.click(".back");
    expect(await page.getAttribute("[data-lesson=last-two] .dots", "aria-label")).toBe("1 of 4 exercises done");
  });
});
