import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";

/** For each tile, the column and row of the picture that it shows, or null if it shows none. */
function partsShown(page) {
  return page.$$eval(".tile", (tiles) =>
    tiles.map((tile) => {
      const { backgroundImage, backgroundPosition } = getComputedStyle(tile, "::before");
      const part = backgroundPosition.split(" ").map((px) => Math.round(-Number.parseFloat(px) / tile.offsetWidth));
      return backgroundImage.includes("red-cliffs") ? part.join() : null;
    }),
  );
}

inBrowser("the picture on number boards", ({ open, network }) => {
  test("is fetched only once it is switched on, and each numbered tile shows its own part", async () => {
    let fetched = 0;
    network.fault = (request) => {
      if (request.url.includes("red-cliffs")) fetched++;
    };
    const page = await open("/play?board=4.1.3-0.2.5", { javaScriptEnabled: false });
    expect([await partsShown(page), fetched]).toEqual([Array(5).fill(null), 0]);

    await page.context().addCookies([{ name: "hrd-picture", value: "1", url: page.url().split("/play")[0] }]);
    await page.reload();
    expect([await partsShown(page), fetched]).toEqual([["0,0", "1,0", "2,0", "0,1", "1,1"], 1]);

    await page.goto("/learn/first-tiles/3");
    expect(await partsShown(page)).toEqual(["0,0", "1,0", ...Array(13).fill(null)]);
  });
});
