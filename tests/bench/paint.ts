import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { listen } from "../../src/server/listen.ts";
import { CHROMIUM } from "../support/needs.ts";
import { createSite } from "../support/site.ts";
import { percentile, report } from "./report.ts";

/** Runs in the page: Chromium's own time from each key press to the next frame on screen, to the nearest 8 ms. */
function recordLatency() {
  window.latencies = [];
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === "keydown") window.latencies.push(duration);
  }).observe({ type: "event", durationThreshold: 16 });
}

const PRESSES = 100;

export async function benchPaint() {
  if (!CHROMIUM) return report("input to paint", "skipped", "install Chromium, or set CHROMIUM_PATH");
  const site = createSite({ clock: Date.now });
  const server = await listen((request) => sleep(300).then(() => site.send(request)), 0, "127.0.0.1");
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-background-networking"] });
  for (const [name, address, keys] of [
    ["Klotski", "/klotski/heng-dao-li-ma", ["Down", "Right", "Left", "Up"].map((way) => `Arrow${way}`)],
    [
      "4×4",
      "/play?board=1.2.3.4-5.6.7.8-9.0.10.11-13.14.15.12",
      ["Right", "Down", "Left", "Up"].map((way) => `Arrow${way}`),
    ],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`http://127.0.0.1:${server.port}${address}`);
    await page.focus("#cell-b4");
    if (name === "Klotski") await page.keyboard.down("Shift");
    await sleep(1500);
    await page.evaluate(recordLatency);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
    for (let i = 0; i < PRESSES; i++) await Promise.all([page.keyboard.press(keys[i % 4]), sleep(200)]);
    await page.waitForSelector(`#game[data-steps="${PRESSES}"]`);
    // Presses quicker than 16 ms are not reported.
    const slow = await page.evaluate(() => window.latencies);
    const latencies = [...slow, ...Array(PRESSES - slow.length).fill(16)];
    const [median, high] = [0.5, 0.95].map((share) => percentile(latencies, share).toFixed(0));
    report(
      `${name}: input to paint, CPU ÷ 6, 300 ms delay`,
      `p95 ${high} ms, median ${median} ms`,
      `${(high / 300).toFixed(2)}× the delay; target: p95 50 ms`,
    );
    await page.close();
  }
  await browser.close();
  await server.close();
}
