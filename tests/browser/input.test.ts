import { expect, test } from "vitest";
import { confirmed, drag, drawnAt, flip, focused, inBrowser, openHelp, said, sleep, type } from "../support/browser.ts";
import { HENG_DAO } from "../support/plain.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const NUMBERS = "/play?board=1.2.3.4-5.6.7.8-9.0.10.11-13.14.15.12";
const SOLDIER = 6;

inBrowser("dragging", ({ open }) => {
  test("follows the pointer, stops at obstacles, and turns a corner as one action", async () => {
    const page = await open(LEVEL);
    await drag(page, "b4", [[0, 0.3]], { release: false });
    expect(await drawnAt(page, SOLDIER)).toEqual([1, 3.3]);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect.poll(() => drawnAt(page, SOLDIER)).toEqual([1, 3]);
    await drag(
      page,
      "b4",
      [
        [0, 1],
        [4, 1.4],
      ],
      { release: false },
    );
    expect(await drawnAt(page, SOLDIER)).toEqual([2, 4]);
    await page.mouse.up();
    await confirmed(page, { moves: 1, steps: 2 });
    await page.click("#undo");
    await confirmed(page, { board: HENG_DAO, steps: 0 });
  });

  test("moves a cell for a fifth of one, and nothing when blocked or brought back", async () => {
    const page = await open(LEVEL);
    await drag(page, "c2", [[0.1, 0.9]]);
    await said(page).toContain("blocked by Guan Yu");
    await drag(page, "b4", [
      [0, 1],
      [0, 0.1],
    ]);
    await drag(page, "a5", [[0.2, 0.05]]);
    await confirmed(page, { board: "VCCV/VCCV/VHHV/VSSV/.S.S", steps: 1 });
  });

  test("a double click moves a piece once", async () => {
    const page = await open("/play?board=VCCV-VCCV-VHHV-VSSV-0SS0");
    await page.dblclick("#cell-a4");
    await confirmed(page, { steps: 1 });
    await sleep(600);
    expect([await page.getAttribute("#game", "data-steps"), await drawnAt(page, 3)]).toEqual(["1", [0, 3]]);
  });

  test("pushes a row of tiles by touch, without scrolling", async () => {
    const page = await open(NUMBERS, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 500 } });
    const { x, y, width } = await page.locator("#cell-d3").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (kind, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
    await touch("touchStart", { x: x + 9, y: y + 40 });
    for (const part of [0.3, 0.6, 1]) await touch("touchMove", { x: x + 9 - width * part, y: y + 40 - 30 * part });
    await touch("touchEnd");
    await confirmed(page, { moves: 1, steps: 2 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.tap("#cell-d4");
    await confirmed(page, { status: "won" });
  });
});

inBrowser("the queue", ({ open, network }) => {
  test("delivers 100 quick inputs once and in order over a slow network, and never jumps back", async () => {
    const page = await open(NUMBERS, { reducedMotion: "reduce" });
    await page.evaluate(() => {
      window.frames_ = [];
      const sample = () => {
        const places = [...document.querySelectorAll(".piece")]
          .map((piece) => getComputedStyle(piece).transform)
          .join();
        if (places !== window.frames_.at(-1)) window.frames_.push(places);
        requestAnimationFrame(sample);
      };
      sample();
    });
    network.delay = 300;
    const keys = ["Right", "Down", "Left", "Up"];
    for (let i = 0; i < 100; i++) await Promise.all([page.keyboard.press(`Arrow${keys[i % 4]}`), sleep(66)]);
    await confirmed(page, { steps: 100 });
    expect(await page.inputValue("#share-link")).toContain(`moves=${"RDLU".repeat(25)}`);
    expect(network.posts).toBeLessThan(60);
    // The cycle repeats after twelve steps, so a board seen again any sooner was a jump back.
    const frames = await page.evaluate(() => window.frames_);
    expect(frames.length).toBeGreaterThan(50);
    expect(frames.filter((frame, i) => frames.slice(Math.max(i - 5, 0), i).includes(frame))).toEqual([]);
  });

  test("keeps the board through a proxy's error, and applies a request whose reply was lost once", async () => {
    const page = await open(NUMBERS);
    network.fault = async (request, send) => {
      await send(request);
      return new Response("<h1>Bad gateway</h1>", { status: 502, headers: { "content-type": "text/html" } });
    };
    await page.keyboard.press("ArrowRight");
    await said(page).toContain("No connection");
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => drawnAt(page, 4)).toEqual([0, 2]);
    expect(await page.content()).not.toContain("Bad gateway");
    network.fault = undefined;
    await confirmed(page, { steps: 2 });
    await page.context().setOffline(true);
    await page.keyboard.press("ArrowLeft");
    await said(page).toContain("No connection");
    await page.context().setOffline(false);
    await confirmed(page, { steps: 3 });
  });

  test("gives way to the server's board in a stale tab", async () => {
    const page = await open(LEVEL);
    await type(page, "b4D");
    await confirmed(page, { steps: 1 });
    const other = await page.context().newPage();
    await other.goto(page.url());
    await type(other, "undo");
    await confirmed(other, { steps: 0 });
    await drag(page, "b5", [[1, 0]]);
    await said(page).toContain("out of date");
    await expect.poll(() => drawnAt(page, SOLDIER)).toEqual([1, 3]);
  });

  test("loses no drag behind an idle undo, plays a hint once, and lets nothing talk over the win", async () => {
    const page = await open("/play?board=1.2.3-0.5.6-4.7.8");
    network.delay = 300;
    await page.click("#undo");
    await drag(page, "a3", [[0, -1]]);
    await confirmed(page, { steps: 1 });
    await page.click("#undo");
    await openHelp(page);
    await page.click("#hint");
    await page.dblclick("#play-hint");
    await confirmed(page, { steps: 1 });
    for (let i = 0; i < 4; i++) await Promise.all([page.keyboard.press("ArrowLeft"), sleep(100)]);
    await confirmed(page, { status: "won", steps: 3 });
    await sleep(800);
    await said(page).toContain("You won");
  });

  test("keeps focus on the board after a page that opened with it elsewhere", async () => {
    const page = await open(NUMBERS);
    await type(page, "gaps");
    await said(page).toContain("Gap");
    await page.reload();
    await expect.poll(() => focused(page)).toBe("command");
    await page.focus("#cell-a1");
    await page.keyboard.press("ArrowRight");
    await confirmed(page, { steps: 1 });
    await expect.poll(() => focused(page)).toBe("cell-a1");
  });

  test("leaves refused text in the box", async () => {
    const page = await open(LEVEL);
    await type(page, "b4D b1D");
    await said(page).toContain("none was played");
    expect([await page.inputValue("#command"), await focused(page)]).toEqual(["b4D b1D", "command"]);
  });
});

inBrowser("the keyboard", ({ open }) => {
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test("explores and slides on Klotski, from one tab stop", async () => {
    const page = await open(LEVEL);
    expect(await page.locator("#board button:not([tabindex='-1'])").count()).toBe(1);
    await page.focus("#cell-a4");
    await press(page, "ArrowRight", "Shift+ArrowDown", "Shift+ArrowRight");
    await confirmed(page, { moves: 1, steps: 2 });
    expect(await focused(page)).toBe("cell-c5");
    await press(page, "z", "z", "y");
    await confirmed(page, { steps: 1 });
    await press(page, "Shift+R");
    await confirmed(page, { steps: 0 });
    await press(page, "Tab");
    expect(await focused(page)).toBe("undo");
  });

  test("ignores its shortcuts outside the board, and remembers swapped arrows", async () => {
    const page = await open(NUMBERS);
    await press(page, "ArrowRight");
    await confirmed(page, { steps: 1 });
    await page.focus("#panel-more > summary");
    await press(page, "z");
    await flip(page, "swap-arrows");
    await page.focus("#cell-a1");
    await press(page, "ArrowDown", "Shift+ArrowDown");
    await confirmed(page, { steps: 2 });
  });
});
