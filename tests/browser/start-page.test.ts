import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { inBrowser, said } from "../support/browser.ts";
import { createLaptop } from "../support/laptop.ts";

// This page is not among the page states, because those are all seen from another computer.

inBrowser("the start page", ({ open, network }) => {
  test("has no axe violation, fits a phone, and says when a device gets through", async () => {
    const laptop = createLaptop();
    network.fault = (request) =>
      laptop.app.fetch(new Request(request.url.replace("school.test", "127.0.0.1"), request), {
        address: () => "127.0.0.1",
      });
    const page = await open(laptop.link, { viewport: { width: 320, height: 568 } });
    await page.click("main summary");
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await laptop.device("192.0.2.50").get("/join");
    await said(page).toBe("1 other device has got through.");
  });
});
