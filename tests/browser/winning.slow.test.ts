import { test } from "vitest";
import { inBrowser } from "../support/browser.ts";
import { winHengDao } from "./heng-dao.ts";

inBrowser("with script off", ({ open }) => {
  test("横刀立马 is won in 81 moves by clicking", { timeout: 400_000 }, () =>
    winHengDao(open, { javaScriptEnabled: false, reducedMotion: "reduce" }),
  );
});
