import { expect, test } from "vitest";
import { confirmed, drawnAt, flip, focused, inBrowser, said, sleep, type } from "../support/browser.ts";
import { solveNumbers } from "../support/plain.ts";

/** The gap is at a3, two steps from the win. */
const NEARLY = "/play?board=1.2.3-4.5.6-0.7.8";
const KEYS = { U: "w", L: "a", D: "s", R: "d" };

const boardOf = (page) => page.getAttribute("#game", "data-board");
const scriptsOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\w+(?=-\w+\.js)/) ?? []),
  );
const speedScript = (page) => expect.poll(() => scriptsOf(page)).toContain("speed");

/** Slowly enough for the time to be believed. */
async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key, { delay: 40 });
}

const solve = async (page) =>
  press(
    page,
    solveNumbers(await boardOf(page)).map(([way]) => KEYS[way]),
  );

async function centreOf(page, cell) {
  const { x, y, width } = await page.locator(`#cell-${cell}`).boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

inBrowser("speed-solving", ({ open, network }) => {
  test("Z takes back a new deal", async () => {
    const page = await open("/numbers/3x3");
    await type(page, "hint");
    await page.waitForSelector("#game[data-hint]");
    await type(page, "play");
    await page.waitForSelector("#game[data-moves='1']");
    const begun = page.url();
    await page.click("#deal");
    await page.waitForURL(/sig=/);
    await page.waitForSelector(".scripted");
    await page.press("#cell-a1", "z");
    await page.waitForURL(begun);
  });

  test("WASD slides and looks as the arrows do", async () => {
    const page = await open(NEARLY);
    await page.focus("#cell-b2");
    await press(page, ["Shift+W", "Shift+D"]);
    expect(await focused(page)).toBe("cell-c1");
    await press(page, "sawd");
    await confirmed(page, { board: "1 2 3/5 7 6/0 4 8" });

    await page.goto("/klotski/heng-dao-li-ma");
    await page.focus("#cell-a4");
    await press(page, ["d", "Shift+S"]);
    await confirmed(page, { board: "VCCV/VCCV/VHHV/V.SV/SS.S" });
  });

  test("after a win Space deals in place, and the new game is whole and can set a record", async () => {
    const page = await open(NEARLY.replace(/=.*/, "=1.2.3-0.4.5"));
    expect(await scriptsOf(page)).toEqual(["game"]);
    await page.evaluate(() => Object.assign(window, { samePage: true }));
    await press(page, "aa");
    await confirmed(page, { status: "won" });
    await speedScript(page);
    await page.keyboard.press("Space");
    await said(page).toMatch(/^New board\. Gap: [a-c][12]\./);
    const dealt = (await boardOf(page)).replaceAll(" ", ".").replaceAll("/", "-");
    await expect.poll(() => page.url()).toContain(`/numbers/3x2?board=${dealt}&sig=`);
    expect(await page.locator("#restart, #deal, #hint, #solution, #command, [role=toolbar]").count()).toBe(6);
    expect([await focused(page), await page.textContent("#clock")]).toEqual([expect.stringMatching(/^cell/), "0:00"]);

    await solve(page);
    await said(page).toContain("New record: best time");
    expect(page.url()).toContain("/games/");
    await page.keyboard.press("Space");
    await confirmed(page, { status: "playing", steps: 0 });
    expect(await page.evaluate(() => "samePage" in window)).toBe(true);
    const board = await boardOf(page);
    await page.reload();
    expect(await boardOf(page)).toBe(board);
  });

  test("in mid-game Space presses a cell, and one press too many does not deal", async () => {
    const page = await open(NEARLY);
    await page.press("#cell-b3", "Space");
    await speedScript(page);
    await sleep(200);
    await page.press("#cell-c3", "Space");
    await confirmed(page, { status: "won" });
    await page.keyboard.press("Space");
    await sleep(500);
    expect(await page.getAttribute("#game", "data-status")).toBe("won");
    await press(page, ["l", "Space"]);
    await confirmed(page, { status: "playing" });
  });

  test("with the setting, Space deals in mid-game, once the waiting moves are delivered", async () => {
    const page = await open(NEARLY);
    await flip(page, "space-deals");
    await speedScript(page);
    await page.press("#command", "Space");
    await page.focus("#cell-a1");
    await press(page, "s");
    await confirmed(page, { steps: 1 });
    const old = page.url();
    network.fault = (request) => (request.method === "POST" ? sleep(400) : undefined);
    await press(page, ["s", "a", "a", "Space"]);
    await said(page).toContain("New board");
    expect(await page.inputValue("#command")).toBe(" ");
    await page.goto(old);
    await confirmed(page, { steps: 4 });
  });

  test("the old game's history is not redone on the new board", async () => {
    const page = await open(NEARLY);
    await flip(page, "space-deals");
    await page.focus("#cell-a1");
    await press(page, ["s", "Shift+R"]);
    await said(page).toMatch(/start/i);
    await page.keyboard.press("Space");
    await said(page).toContain("New board");
    network.delay = 1000;
    await press(page, "z");
    await sleep(300);
    expect(await page.textContent("#steps")).toBe("0");
  });

  test("without a connection Space says so, and the game stays", async () => {
    const page = await open(NEARLY);
    await flip(page, "space-deals");
    await speedScript(page);
    network.fault = () => new Response("Bad gateway", { status: 502 });
    await page.focus("#cell-a1");
    await press(page, ["s", "Space"]);
    await said(page).toContain("No new board came");
    network.fault = undefined;
    await confirmed(page, { board: "1 2 3/0 5 6/4 7 8" });
    await page.keyboard.press("Space");
    await said(page).toContain("New board");
  });

  test("in a daily, Space only ever presses a cell", async () => {
    const page = await open(NEARLY);
    await flip(page, "space-deals");
    await page.goto("/daily/2026-01-01/numbers");
    await speedScript(page);
    const address = await page.getAttribute("#play", "action");
    await page.press("#cell-a1", "Space");
    await page.waitForSelector("#play [name=rev][value='1']", { state: "attached" });
    expect([address, await page.textContent("#status")]).toEqual([
      expect.stringContaining("/daily/"),
      expect.not.stringContaining("New board"),
    ]);
  });

  test("hovering slides only with its setting, which is remembered", async () => {
    const page = await open(NEARLY);
    const hover = async (...cells) => {
      for (const cell of cells) await page.hover(`#cell-${cell}`);
    };
    await hover("b3", "c3");
    await flip(page, "hover");
    await page.reload();
    await speedScript(page);
    await sleep(200);
    await confirmed(page, { steps: 0 });
    await hover("b2", "a1", "b1");
    await confirmed(page, { board: "2 0 3/1 5 6/4 7 8", steps: 3 });
  });

  test("a finger sweeps tiles round corners, and a tap is one move", async () => {
    const page = await open(NEARLY, { hasTouch: true, viewport: { width: 360, height: 640 } });
    await flip(page, "sweep");
    await speedScript(page);
    await sleep(200);
    await page.tap("#cell-a2");
    await confirmed(page, { steps: 1 });
    const session = await page.context().newCDPSession(page);
    for (const [i, cell] of ["a2", "a1", "b1", "b2"].entries()) {
      const touchPoints = [await centreOf(page, cell)];
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await confirmed(page, { board: "2 5 3/1 0 6/4 7 8", steps: 4 });
    await expect.poll(() => drawnAt(page, 4)).toEqual([1, 0]);
  });

  test("rows differ in colour and in their mark, and nothing is animated, without script too", async () => {
    const page = await open("/play?board=8.6.7-2.5.4-3.0.1", { javaScriptEnabled: false });
    const style = (selector, property, part?) =>
      page.$$eval(selector, (all, [name, pseudo]) => all.map((each) => getComputedStyle(each, pseudo)[name]), [
        property,
        part,
      ]);
    const groups = (values) => values.map((value) => values.indexOf(value));
    await flip(page, "row-colours", "no-animation");
    for (const property of ["backgroundColor", "backgroundPosition"])
      expect(groups(await style(".piece", property, "::before"))).toEqual([0, 0, 0, 3, 3, 3, 6, 6]);
    expect(await style("#p0", "transitionDuration")).toEqual(["0s"]);
  });
});
