import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";
import { checkEveryState, firstCondition } from "./every-state.ts";

checkEveryState(firstCondition);

inBrowser("the play page", ({ open }) => {
  test.each([
    [1366, 768, "#game .tray, #actions, #panel-more"],
    [1024, 768, "#game .tray, #actions, #panel-more"],
    [320, 568, "#game .tray"],
  ])("%i×%i holds %s", async (width, height, selector) => {
    for (const address of ["/klotski/ceng-ceng-she-fang-2", "/numbers/4x4", "/numbers/10x10", "/numbers/2x10"]) {
      const page = await open(address, { viewport: { width, height } });
      const boxes = await page.$$eval(selector, (all) =>
        all.map((element) => element.getBoundingClientRect().toJSON()),
      );
      expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual(
        [],
      );
      expect(boxes).toHaveLength(selector.split(",").length);
    }
  });
});
