import { expect, test } from "vitest";
import { act, inBrowser, said } from "../support/browser.ts";

const SHARE = "/play/share?board=1.2.3-4.5.6-0.7.8";

inBrowser("sending a link", ({ open }) => {
  test.each(["school.test", "127.0.0.1"])("Copy copies on %s, with the clipboard API or without", async (host) => {
    const page = await open("/healthz", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.goto(new URL(SHARE, page.url().replace("school.test", host)).href);
    const link = await page.inputValue("#share-link");
    expect(await page.isVisible(".send")).toBe(false);
    await page.click(".copy");
    await said(page).toBe("Copied.");
    await page.goto(new URL("/healthz", page.url().replace(host, "127.0.0.1")).href);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  });

  test("Share on the win panel opens the share sheet with a challenge", async () => {
    const page = await open("/healthz");
    await page.addInitScript(() =>
      Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
    );
    await page.goto("/play?board=1.2.3-4.5.6-7.0.8");
    await act(page, "#cell-c3");
    await page.click(".victory #share");
    expect(await page.evaluate(() => window.sent.url)).toContain("beat=1");
  });

  test("Send opens the share sheet, and copies the link only if the sheet fails", async () => {
    const page = await open("/healthz");
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.sent = data;
        throw new DOMException("", window.failure);
      };
    });
    await page.goto(SHARE);
    await page.evaluate(() => Object.assign(window, { failure: "AbortError" }).failure);
    await page.click(".send");
    const url = await page.inputValue("#share-link");
    expect(await page.evaluate(() => window.sent)).toEqual({ text: "Can you solve this?", url });
    expect(await page.textContent("#status")).toBe("");
    await page.evaluate(() => Object.assign(window, { failure: "NotAllowedError" }).failure);
    await page.click(".send");
    await said(page).toBe("Copied.");
  });
});
