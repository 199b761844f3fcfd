import { expect, test } from "vitest";
import { act, inBrowser } from "../support/browser.ts";

const pressed = (page) => expect.poll(() => page.getAttribute("#speaker", "aria-pressed"));

inBrowser("sound", ({ open }) => {
  test("is fetched only once on, goes on through moves, and changes with the scene", async () => {
    const page = await open("/");
    const fetched = new Set();
    page.on(
      "request",
      (request) => request.url().endsWith(".mp3") && fetched.add(/(\w+)-\w+\.mp3/.exec(request.url())[1]),
    );
    await page.goto("/klotski/heng-dao-li-ma");
    await act(page, "#cell-a5");
    expect([...fetched]).toEqual([]);
    await page.click("#speaker");
    await pressed(page).toBe("true");
    await act(page, "#cell-b5");
    await act(page, "#cell-b1");
    await pressed(page).toBe("true");
    await page.click(".back");
    await page.waitForURL("**/klotski");
    await page.click("h1");
    await pressed(page).toBe("true");
    expect([...fetched]).toEqual(expect.arrayContaining(["play", "blocked", "menu"]));
    await page.click("#speaker");
    await pressed(page).toBe("false");
  });

  test("is shown as off once another tab has turned it off", async () => {
    const page = await open("/klotski/heng-dao-li-ma");
    await page.click("#speaker");
    await page.waitForSelector("#speaker[aria-pressed=true]");
    await page.context().clearCookies({ name: "hrd-music" });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.waitForSelector("#speaker[aria-pressed=false]");
  });

  test("is shown as off when the browser refuses to play", async () => {
    const page = await open("/");
    await page.evaluate(() => {
      HTMLMediaElement.prototype.play = () => Promise.reject(new Error("Not allowed"));
    });
    await page.click("#speaker");
    await pressed(page).toBe("false");
  });

  test("opens in a tab of its own without script", async () => {
    const page = await open("/", { javaScriptEnabled: false });
    const [tab] = await Promise.all([page.context().waitForEvent("page"), page.click("a.speaker")]);
    await expect.poll(() => tab.locator("audio[controls]").count()).toBe(2);
  });
});
