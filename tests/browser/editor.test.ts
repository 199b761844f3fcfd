import { describe, expect, test } from "vitest";
import { focused, inBrowser, said, sleep } from "../support/browser.ts";

const CAO_CAO = "0000-0CC0-0CC0-0000-0000";
const TILES = "1.2.3-4.5.6-7.8.0";
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const board = (page) => expect.poll(() => page.inputValue("#bench [name=draft]"));

inBrowser("the editor", ({ open, network }) => {
  describe.each(["mouse", "touch"])("by %s", (pointer) => {
    const edit = (text) => open(`/editor?board=${text}`, pointer === "touch" ? PHONE : {});

    /** Drags through points given in cells from the tray's corner, or as selectors. */
    async function drag(page, ...stops) {
      const corner = await page.locator("#cell-a1").boundingBox();
      const points = [];
      for (const stop of stops) {
        const box = typeof stop === "string" ? await page.locator(stop).boundingBox() : corner;
        const [x, y] = typeof stop === "string" ? [0.5, 0.5] : stop;
        points.push({ x: box.x + x * box.width, y: box.y + y * box.height });
      }
      if (pointer === "mouse") {
        for (const [i, { x, y }] of points.entries()) {
          await page.mouse.move(x, y);
          if (i === 0) await page.mouse.down();
        }
        return page.mouse.up();
      }
      const session = await page.context().newCDPSession(page);
      for (const [i, point] of points.entries()) {
        await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [point] });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    test("a piece lands where it is drawn, whichever quarter holds it", async () => {
      const page = await edit(CAO_CAO);
      await drag(page, [2.5, 2.5], [1.5, 2.5]);
      await board(page).toBe("0000-CC00-CC00-0000-0000");
      await drag(page, [0.9, 2.9], [2.1, 3.1]);
      await board(page).toBe(CAO_CAO);
      await drag(page, [2.5, 1.5], [2.5, 3.5]);
      await board(page).toBe("0000-0000-0000-0CC0-0CC0");
      await drag(page, [1.5, 3.5], [1.5, -1.5]);
      await board(page).toBe("0000-0000-0000-0000-0000");
    });

    test("a piece that is put back stays, and a tap removes it", async () => {
      const page = await edit(CAO_CAO);
      await drag(page, [1.5, 1.5], [1.5, 3.5], [1.5, 1.5]);
      await drag(page, [1.5, 1.5], [1.8, 1.5]);
      await sleep(400);
      expect(network.posts).toBe(0);
      await drag(page, [2.5, 2.5]);
      await board(page).toBe("0000-0000-0000-0000-0000");
    });

    test("a tile is swapped with the one that it is drawn over", async () => {
      const page = await edit(TILES);
      await drag(page, [0.9, 0.9], [2.1, 1.1]);
      await board(page).toBe("2.1.3-4.5.6-7.8.0");
    });

    test("a shape from the palette lands round the pointer, or is refused", async () => {
      const page = await edit("0000-0000-0000-0000-0000");
      await drag(page, "[data-shape=C] i", [2.2, 2.2]);
      await board(page).toBe(CAO_CAO);
      await drag(page, "[data-shape=H] i", [0.9, 1.5]);
      await said(page).toContain("no room");
      await board(page).toBe(CAO_CAO);
    });
  });

  test.each([true, false])("undoes a paste and a removal by keyboard (script: %s)", async (javaScriptEnabled) => {
    const page = await open(`/editor?board=${CAO_CAO}`, { javaScriptEnabled });
    await page.press("#cell-c3", "Enter");
    await board(page).toBe("0000-0000-0000-0000-0000");
    await page.fill("#text", "1 2 3\n4 5 6\n7 8 0");
    await page.click("#paste button");
    await board(page).toBe(TILES);
    await page.press("#undo", "Enter");
    await board(page).toBe("0000-0000-0000-0000-0000");
    await expect.poll(() => focused(page)).toBe("undo");
    await page.keyboard.press("Enter");
    await board(page).toBe(CAO_CAO);
    await said(page).toMatch(/Undone.*Cao Cao/);
  });

  test("Ctrl+Z undoes a new start, and a picked tile is current rather than pressed", async () => {
    const page = await open(`/editor?board=${CAO_CAO}`);
    await page.click("form:has([name=width]) button");
    await page.waitForSelector(".numbers");
    await page.click("#cell-a1");
    await page.waitForSelector("#cell-a1[aria-current=true]:not([aria-pressed])");
    await page.keyboard.press("Control+z");
    await board(page).toBe(CAO_CAO);
  });
});
